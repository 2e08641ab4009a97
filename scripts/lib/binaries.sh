# shellcheck shell=bash
# The last binaries that were linked are kept, so that installing the same sources from a git URL need not compile them again.

binaries_folder() {
  local digest
  digest=$(find src wasm assets CMake* scripts/cmake scripts/lib/{tools.sh,sources.sh,figures.ts} package-lock.json \
    -type f ! -path 'assets/strings/*' | LC_ALL=C sort | xargs tail -n +1 | sha256)
  echo "$CACHE/binaries/$digest"
}

# Each takes the preset.
keep_binaries() {
  local kept
  kept=$(binaries_folder)
  [ "$1" = wasm ] && [ ! -d "$kept" ] || return 0
  rm -rf "$CACHE/binaries"
  mkdir -p "$kept.partial"
  find build/wasm/wasm -maxdepth 1 -type f ! -name 'coldplate-*' -exec cp {} "$kept.partial" \;
  mv "$kept.partial" "$kept"
}

# A checkout compiles its own, since clang-tidy and the next change need the objects.
reuse_binaries() {
  [ "$1" = wasm ] && [ "${npm_lifecycle_event:-}" = prepare ] && [ ! -d build/wasm ] || return 1
  local kept
  kept=$(binaries_folder)
  [ -d "$kept" ] && mkdir -p build/wasm && cp -R "$kept" build/wasm/wasm
}
