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

# Runs a TypeScript file. Node 20 cannot do that by itself.
run_ts() {
  local script=$1 output
  output=build/scripts/$(basename "$script" .ts).mjs
  shift
  node_modules/.bin/esbuild "$script" --bundle --platform=node --format=esm --packages=external \
    --outfile="$output" --log-level=warning
  node "$output" "$@"
}
