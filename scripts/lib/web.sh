# shellcheck shell=bash disable=SC2154
# The browser build.

# $1 is a Cargo profile: wasm, or dev for a module that builds quicker but is large and slower.
build_wasm() {
  local profile=$1 target=wasm32-unknown-unknown
  need_rust_target $target
  cargo build -p suguru-wasm -p suguru-wasm-extras -p suguru-wasm-print -p suguru-wasm-scan \
    --target $target --profile "$profile"
  [ -d "$cache/bindgen" ] || say "Building wasm-bindgen into $cache/bindgen"
  cargo run -q --manifest-path wasm/bindgen/Cargo.toml --target-dir "$cache/bindgen" -- \
    wasm/pkg "$CARGO_TARGET_DIR/$target/${profile/dev/debug}"/suguru_wasm{,_extras,_print,_scan}.wasm
}

build_web() {
  build_wasm "$1"
  vite build --logLevel warn
  say 'The site is in ui/dist/web/'
}

serve_web() {
  build_web wasm
  exec vite preview
}

need_firefox() {
  if grep -qsx 'ID=debian' /etc/os-release; then
    need_packages firefox-esr
  elif is_linux; then
    has firefox || need_packages firefox
  else
    [ -d /Applications/Firefox.app ] || brew install --cask firefox
  fi
  PATH="$PATH:$cache/geckodriver/bin"
  ! has geckodriver || return 0
  say "Building geckodriver into $cache/geckodriver"
  cargo install -q --locked --debug --root "$cache/geckodriver" geckodriver
}

need_chromium() {
  [ -z "${SUGURU_CHROMIUM:-}" ] || return 0
  if grep -qsx 'ID=debian' /etc/os-release; then
    need_packages chromium-headless-shell
  elif ! has chromium; then
    # Ubuntu packages Chromium only as a snap, and macOS not at all.
    say "Installing Playwright's Chromium"
    playwright install --with-deps --only-shell chromium
  fi
}
