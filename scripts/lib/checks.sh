# shellcheck shell=bash disable=SC2154
# The checks of scripts/test, which gives them a folder in $scratch.

# Crates outside the workspace, so that their tools stay out of every other build.
side_crates=(bench fuzz wasm/bindgen)

# Runs a build step unless an earlier check has. Building the UI again would recompile the app.
once() {
  [ ! -e "$scratch/$*" ] || return 0
  "$@"
  touch "$scratch/$*"
}

webkit_driver=(webkit2gtk-driver xvfb xauth xclip dbus dbus-x11 fonts-dejavu-core)

# On Linux, runs a command with a screen, a clipboard and a message bus of its own.
on_a_desktop() {
  if is_linux; then
    set -- xvfb-run -a -s '-screen 0 1280x1024x24' \
      dbus-run-session --config-file tests/app/support/bus.conf -- "$@"
  fi
  "$@"
}

check_format() {
  cargo fmt --all --check
  for crate in "${side_crates[@]}"; do cargo fmt --manifest-path "$crate/Cargo.toml" --check; done
  prettier --check --log-level warn .
}

check_lint() {
  eslint --max-warnings 0 .
  need_packages shellcheck
  has shellcheck || brew install shellcheck
  shellcheck -x scripts/{run,test,build} scripts/lib/*.sh .ci/* .github/*.sh bench/run
  # Neither Debian nor npm has actionlint.
  if has actionlint; then
    actionlint
  else
    say 'Skipped the workflows: install actionlint to check them'
  fi
}

check_types() {
  once build_wasm wasm
  svelte-check --tsconfig tsconfig.json --fail-on-warnings
}

check_unit() {
  once build_wasm wasm
  vitest run
}

check_browser() {
  need_packages fonts-dejavu-core poppler-utils zbar-tools
  need_chromium
  once build_wasm wasm
  once vite build --logLevel warn
  playwright test
}

check_engines() {
  need_chromium
  need_firefox
  need_packages "${webkit_driver[@]}"
  once build_wasm wasm
  once vite build --logLevel warn
  on_a_desktop playwright test --config tests/engines
}

check_rust() {
  need_app_libraries
  need_packages mupdf-tools poppler-utils qpdf zbar-tools
  { has mutool && has pdftoppm && has qpdf && has zbarimg; } ||
    brew install mupdf-tools poppler qpdf zbar
  once build_app_ui
  cargo test --locked "${workspace[@]}" --no-fail-fast -- \
    --quiet ${SUGURU_REFERENCE_PUZZLES:+--include-ignored}
  "$CARGO_TARGET_DIR/debug/examples/typescript" | diff -u ui/src/generated/api.ts - ||
    fail 'Run: cargo run -q -p suguru-game --example typescript > ui/src/generated/api.ts'
}

check_clippy() {
  need_app_libraries
  once build_app_ui
  cargo clippy "${workspace[@]}" --all-targets -- -D warnings
  for crate in "${side_crates[@]}"; do
    cargo clippy --manifest-path "$crate/Cargo.toml" --all-targets -- -D warnings
  done
}

check_mobile() {
  once build_app_ui
  lint_for_phones "$scratch/hosted.xml" https://example.org/games/suguru/
  SUGURU_HOSTED_MANIFEST=$scratch/hosted.xml node --test --test-reporter spec tests/mobile/*.test.js
}

check_app() {
  if ! is_linux; then
    say 'Skipped: only Linux has a WebDriver for the real app'
    return
  fi
  need_app_libraries
  need_packages "${webkit_driver[@]}" xdotool poppler-utils
  once build_app_ui
  build_debug_app
  on_a_desktop playwright test --config tests/app
}
