# shellcheck shell=bash
# Paths and messages shared by every script.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${COLDPLATE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/coldplate}
cd "$ROOT"
mkdir -p "$CACHE"

say() { printf '==> %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}
have() { command -v "$1" >/dev/null 2>&1; }

# Runs a command and shows its output only if it fails.
quietly() {
  local log status=0
  log=$(mktemp)
  "$@" >"$log" 2>&1 || status=$?
  [ "$status" = 0 ] || tail -n 60 "$log" >&2
  rm -f "$log"
  return "$status"
}

sha256() { if have sha256sum; then sha256sum; else shasum -a 256; fi | cut -d' ' -f1; }

# A whole build, PDFs and all, ends by writing its settings to this file. A quick one with pages has its own.
BUILT=dist/.built
BUILT_FOR=${COLDPLATE_BASE_URL:-}${COLDPLATE_LANGUAGES+ in $COLDPLATE_LANGUAGES}
# shellcheck disable=SC2120 # Only scripts/build names another file.
dist_is_current() {
  local stamp=${1:-$BUILT}
  [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$BUILT_FOR" ] &&
    [ -z "$(find assets scripts src wasm web CMake* LICENSE package.json tsconfig* -newer "$stamp")" ]
}

cpp_files() { find src wasm tests -name '*.[ch]pp' -o -name '*.[ch]'; }

# Node 20 cannot run TypeScript by itself, so a script is bundled into build/scripts first.
bundle_ts() {
  node_modules/.bin/esbuild "$1" --bundle --platform=node --format=esm --packages=external --loader:.css=text \
    --outdir=build/scripts --out-extension:.js=.mjs --log-level=warning
}

run_ts() {
  bundle_ts "$1" && node "build/scripts/$(basename "$1" .ts).mjs" "${@:2}"
}
