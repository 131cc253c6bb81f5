#!/usr/bin/env bash
# Builds, serves and checks Kadi. See docs/development.md.
set -euo pipefail
export LC_ALL=C

if [[ -n ${KADI_DATA:-} && $KADI_DATA != /* ]]; then KADI_DATA=$PWD/$KADI_DATA; fi
cd "$(dirname "$0")"
if [[ -z ${KADI_DATA:-} && -d ../shared/data ]]; then KADI_DATA=$(cd ../shared/data && pwd); fi
export KADI_DATA

readonly golangci_version=v2.15.0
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

# The flags leave out paths and times, so that equal sources give equal bytes.
build_wasm() { GOOS=js GOARCH=wasm go build -trimpath -buildvcs=false -ldflags='-s -w' -o "$2" "${@:3}" "$1"; }

# Prints the licences of Go and of the modules that some packages link.
third_party_licences() {
  local module folder
  printf 'Go\n\n'
  # Debian moves Go's own licence elsewhere.
  cat "$(go env GOROOT)/LICENSE" 2>/dev/null || echo 'BSD-3-Clause: https://go.dev/LICENSE'
  GOOS=js GOARCH=wasm go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' "$@" |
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
  cat "$(go env GOROOT)/lib/wasm/wasm_exec.js" >"$package/wasm_exec.js"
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

# Vugu would eval this script. As a module, it runs under the page's content security policy.
vugu_renderer() {
  echo 'export function defineRenderer(TextDecoder) {'
  grep -vF '/*DEBUG' "$(go list -m -f '{{.Dir}}' github.com/vugu/vugu)/domrender/renderer-js-script.js"
  printf '\n}\n'
}

stage_site_assets() {
  local assets=$1
  mkdir -p "$assets/npm/weights"
  # Without inlining, the interface is a tenth smaller.
  build_wasm ./playground/ui "$assets/ui.wasm" -gcflags=all=-l
  cp playground/static/{*.js,*.css,icon*} "$assets"
  rm "$assets/sw.js"
  vugu_renderer >"$assets/vugu.js"
  cp "$package"/{*.js,kadi.wasm} "$assets/npm"
  cp "$package"/weights/*.zst "$assets/npm/weights"
  # A browser shows a .txt, and finds its encoding by the byte order mark.
  cp LICENSE "$assets/npm/LICENSE.txt"
  { printf '\357\273\277' && cat weights/README.md; } >"$assets/npm/weights/README.txt"
  third_party_licences ./wasm/resolver ./playground/ui >"$assets/npm/THIRD-PARTY.txt"
}

build_site() {
  say "Building the playground"
  local site=dist/site files build preloads
  rm -rf $site
  stage_site_assets $site/app
  files=$(cd $site/app && find . -type f | cut -c3- | sort)
  build=$({ (cd $site/app && xargs cksum <<<"$files") && cat index.html playground/static/{sw.js,*.webmanifest}; } | cksum | cut -d' ' -f1)
  mv $site/app "$site/app-$build"
  preloads=$(grep '\.js$' <<<"$files" | grep -vE 'boot|worker|engine' | sed 's|.*|<link rel="modulepreload" href="app-BUILD/&">|' | tr -d '\n')
  sed -e "s|<!-- MODULES -->|$preloads|" -e "s|app-BUILD|app-$build|g" -e '/<!--.*-->/d' index.html >$site/index.html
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
  GOOS=js GOARCH=wasm go vet ./wasm/... ./playground/ui
  linter=$(golangci)
  "$linter" run ./... ./internal/testdata
  GOOS=js GOARCH=wasm "$linter" run ./wasm/...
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
