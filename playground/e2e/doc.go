// Package e2e tests what ./build.sh puts in dist/: the site in Chromium, and the npm
// package installed outside the checkout. It has no code but its tests.
package e2e
