#!/usr/bin/env bash
# Builds, serves and checks Kadi. See docs/development.md.
set -euo pipefail
export LC_ALL=C

if [[ -n ${KADI_DATA:-} && $KADI_DATA != /* ]]; then KADI_DATA=$PWD/$KADI_DATA; fi
cd "$(dirname "$0")"
if [[ -z ${KADI_DATA:-} && -d ../shared/data ]]; then KADI_DATA=$(cd ../shared/data && pwd); fi
export KADI_DATA

readonly golangci_version=v2.15.0
# WebAssembly SIMD needs this toolchain, which the go command fetches by itself.
readonly wasm_toolchain=go1.27.3
readonly cache=$PWD/.cache
readonly package=$cache/package

usage() {
  cat <<'END'
usage: ./build.sh [COMMAND]

  build     build dist/ (the default)
  serve     build the playground and serve it on loopback; PORT chooses the port
  test      run every check
  lint      run only the formatters' checks, linters and type checkers
  generate  regenerate the playground's Go from its .vugu files
END
}

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'build.sh: %s\n' "$*" >&2
  exit 1
}

need() { command -v "$1" >/dev/null || fail "this needs $2 on the PATH"; }

# Building

# The old JSON package is a megabyte smaller.
wasm_go() { GOTOOLCHAIN=$wasm_toolchain GOEXPERIMENT=nojsonv2 GOOS=js GOARCH=wasm go "$@"; }

# The flags leave out paths and times, so that equal sources give equal bytes.
build_wasm() { wasm_go build -trimpath -buildvcs=false -ldflags='-s -w' -o "$2" "${@:3}" "$1"; }

# Prints the licences of Go and of the modules that some packages link.
third_party_licences() {
  local module folder
  printf 'Go\n\n'
  cat "$(wasm_go env GOROOT)/LICENSE"
  wasm_go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' "$@" |
    sort -u | while read -r module folder; do
    printf '\n\n%s\n\n' "$module"
    cat "$folder"/LICENSE*
  done
}

stage_package() {
  say "Building the resolver module"
  rm -rf "$package"
  mkdir -p "$package/weights"
  build_wasm ./wasm/resolver "$package/kadi.wasm"
  cp wasm/npm/{*.js,index.d.ts,package.json,README.md} LICENSE "$package"
  cp weights/{en.zst,hi.zst,README.md} "$package/weights"
  cat "$(wasm_go env GOROOT)/lib/wasm/wasm_exec.js" >"$package/wasm_exec.js"
  third_party_licences ./wasm/resolver >"$package/THIRD-PARTY.txt"
  chmod -R u=rwX,go=rX "$package"
  chmod a-x "$package/kadi.wasm"
}

pack_package() {
  say "Packing the npm package"
  need npm "Node 20 or later, with npm"
  rm -f dist/kadi-*.tgz
  npm pack --silent --pack-destination dist "$package" >/dev/null
}

# The command looks for the large models in a folder beside it. For npm they are a package of their own.
pack_large() {
  say "Packing the large models"
  local folder=$cache/package-large
  rm -rf "$folder" dist/large
  mkdir -p "$folder" dist/large
  cp weights/large/*.zst dist/large
  cp weights/large/*.zst weights/README.md wasm/npm-large/* LICENSE "$folder"
  npm pack --silent --pack-destination dist/large "$folder" >/dev/null
}

# Copies the large models into a site, and prints the fields that large.js knows them by.
stage_site_large() {
  local file lang sum bytes
  mkdir -p "$1/large"
  for file in weights/large/*.zst; do
    lang=$(basename "$file" .zst)
    read -r sum bytes < <(cksum <"$file")
    cp "$file" "$1/large/$lang-$sum.zst"
    printf '%s: { name: "%s", bytes: %s }, ' "$lang" "$lang-$sum.zst" "$bytes"
  done
}

# Vugu would eval this script. As a module, it runs under the page's content security policy.
vugu_renderer() {
  echo 'export function defineRenderer(TextDecoder) {'
  grep -vF '/*DEBUG' "$(go list -m -f '{{.Dir}}' github.com/vugu/vugu)/domrender/renderer-js-script.js"
  printf '\n}\n'
}

# One script for the page and one for the worker: on a slow device, twenty requests delay the first result.
bundle_site() {
  local site=$1 sources=$cache/site
  rm -rf "$sources"
  mkdir -p "$sources/npm"
  cp playground/static/*.{js,css} "$sources"
  cp "$package"/*.js "$sources/npm"
  vugu_renderer >"$sources/vugu.js"
  sed "s|/\* FILES \*/|$(stage_site_large "$site")|" playground/static/large.js >"$sources/large.js"
  cat playground/static/{page,views}.css >"$sources/page.css"
  go tool esbuild --bundle --minify --format=esm --log-level=warning --entry-names='[name]' --outdir="$site/app" \
    "$sources"/{boot.js,npm/worker.js,page.css}
}

stage_site_assets() {
  local assets=$1/app
  mkdir -p "$assets/weights"
  # Without inlining, the interface is a tenth smaller.
  build_wasm ./playground/ui "$assets/ui.wasm" -gcflags=all=-l
  bundle_site "$1"
  cp playground/static/icon* "$package/kadi.wasm" "$assets"
  cp "$package"/weights/*.zst "$assets/weights"
  # A browser shows a .txt, and finds its encoding by the byte order mark.
  cp LICENSE "$assets/LICENSE.txt"
  { printf '\357\273\277' && cat weights/README.md; } >"$assets/weights/README.txt"
  third_party_licences ./wasm/resolver ./playground/ui >"$assets/THIRD-PARTY.txt"
}

build_site() {
  say "Building the playground"
  local site=dist/site files build
  rm -rf $site
  stage_site_assets $site
  files=$(cd $site/app && find . -type f | cut -c3- | sort)
  build=$({ (cd $site/app && xargs cksum <<<"$files") && cat index.html playground/static/{sw.js,*.webmanifest}; } | cksum | cut -d' ' -f1)
  mv $site/app "$site/app-$build"
  sed -e "s|app-BUILD|app-$build|g" -e '/<!--.*-->/d' index.html >$site/index.html
  sed "s|app-BUILD|app-$build|" playground/static/manifest.webmanifest >$site/manifest.webmanifest
  sed -e "s|app-BUILD|app-$build|" -e "s|/\* FILES \*/|$(sed 's|.*|"&",|' <<<"$files" | tr -d '\n')|" playground/static/sw.js >$site/sw.js
}

build_worker() {
  say "Building the Worker"
  local worker=dist/worker
  rm -rf $worker
  mkdir -p $worker
  build_wasm ./wasm/worker $worker/kadi.wasm
  cp wasm/worker/{*.js,wrangler.json} "$package/wasm_exec.js" LICENSE $worker
  cp weights/README.md $worker/WEIGHTS.md
  third_party_licences ./wasm/worker >$worker/THIRD-PARTY.txt
  cp -R dist/site $worker/site
}

build() {
  stage_package
  build_site
  build_worker
  pack_package
  pack_large
  say "Building the command"
  go build -trimpath -buildvcs=false -o dist/ ./cmd/kadi
}

serve() {
  stage_package
  build_site
  go build -o "$cache/bin/serve" ./playground/serve
  exec "$cache/bin/serve" dist/site
}

generate() { go generate ./playground/ui; }

# Checking

install_node_tools() {
  need npm "Node 20 or later, with npm"
  if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    say "Installing the JavaScript tools"
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/.installed-lock.json
  fi
}

# Prints the linter's path. It is installed apart from go.mod, which its many dependencies would swamp.
golangci() {
  local folder=$cache/golangci-lint-$golangci_version
  if golangci-lint version 2>/dev/null | grep -qF "version ${golangci_version#v} "; then
    command -v golangci-lint
    return
  fi
  if [[ ! -x $folder/golangci-lint ]]; then
    say "Installing golangci-lint $golangci_version"
    GOBIN=$folder go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$golangci_version"
  fi
  echo "$folder/golangci-lint"
}

check_generated() {
  local file=playground/ui/0_components_gen.go before
  before=$(cksum <$file)
  generate
  [[ $before == "$(cksum <$file)" ]] || fail "$file was out of date, and is now regenerated: commit it"
}

lint_go() {
  say "Linting Go"
  local linter unformatted
  unformatted=$(find . \( -name node_modules -o -name .cache \) -prune -o -name '*.go' -exec gofmt -l {} +)
  [[ -z $unformatted ]] || fail "run gofmt -w on:" "$unformatted"
  go mod tidy -diff
  check_generated
  go vet ./... ./internal/testdata
  go -C weights/large vet
  wasm_go vet ./wasm/... ./playground/ui ./core/internal/matrix
  linter=$(golangci)
  "$linter" run ./... ./internal/testdata
  GOOS=js GOARCH=wasm "$linter" run ./wasm/...
  (cd weights/large && "$linter" run)
}

lint_javascript() {
  say "Linting JavaScript"
  install_node_tools
  npx eslint --max-warnings 0 .
  npx tsc -p tsconfig.json
  npx tsc -p playground/tsconfig.sw.json
}

lint() {
  lint_go
  lint_javascript
}

run_tests() {
  say "Testing"
  # The browser tests run what is in dist/, which Go's test cache does not see.
  go test -count=1 ./...
  wasm_go test -exec "bash $(wasm_go env GOROOT)/lib/wasm/go_js_wasm_exec" ./core/internal/matrix
  node --test --test-timeout=300000 wasm/worker/test/worker.test.js
}

need go "Go 1.26 or later"
case ${1:-build} in
build | serve | lint | generate) "${1:-build}" ;;
test)
  lint
  build
  run_tests
  ;;
help | -h | --help) usage ;;
*)
  usage >&2
  exit 2
  ;;
esac
