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

# What ships, and what the size of the first load is measured on.
wasm_profile=wasm

webkit_driver=(webkit2gtk-driver xvfb xauth xclip dbus dbus-x11 fonts-dejavu-core)

# On Linux, runs a command with a screen, a clipboard and a message bus of its own.
on_a_desktop() {
  if is_linux; then
    set -- xvfb-run -a -s '-screen 0 1280x1024x24' \
      dbus-run-session --config-file tests/app/support/bus.conf -- "$@"
  fi
  "$@"
}

# `cargo clippy` would go through Tauri's and GTK's crates a second time. Here Clippy is the compiler
# of our own crates, so one build serves the lints, the tests and the app's journeys.
linting_cargo() {
  RUSTC_WORKSPACE_WRAPPER=clippy-driver cargo "$1" --locked "${workspace[@]}" "${@:2}"
}

build_workspace() {
  need_app_libraries
  once build_app_ui
  linting_cargo build --lib --bins --tests --examples "$@"
}

check_format() {
  cargo fmt --all --check
  for crate in "${side_crates[@]}"; do cargo fmt --manifest-path "$crate/Cargo.toml" --check; done
  prettier --cache --check --log-level warn .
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
  once build_wasm "$wasm_profile"
  svelte-check --tsconfig tsconfig.json --fail-on-warnings
}

check_unit() {
  once build_wasm "$wasm_profile"
  vitest run
}

check_browser() {
  need_packages fonts-dejavu-core poppler-utils zbar-tools
  need_chromium
  once build_wasm "$wasm_profile"
  once vite build --logLevel warn
  playwright test
}

check_engines() {
  need_chromium
  need_firefox
  need_packages "${webkit_driver[@]}"
  once build_wasm "$wasm_profile"
  once vite build --logLevel warn
  on_a_desktop playwright test --config tests/engines
}

need_pdf_readers() {
  need_packages mupdf-tools poppler-utils qpdf zbar-tools
  { has mutool && has pdftoppm && has qpdf && has zbarimg; } ||
    brew install mupdf-tools poppler qpdf zbar
}

expect_current_types() {
  "$CARGO_TARGET_DIR/debug/examples/typescript" | diff -u ui/src/generated/api.ts - ||
    fail 'Run: cargo run -q -p suguru-game --example typescript > ui/src/generated/api.ts'
}

check_rust() {
  need_pdf_readers
  once build_workspace
  linting_cargo test --no-fail-fast -- --quiet ${SUGURU_REFERENCE_PUZZLES:+--include-ignored}
  expect_current_types
}

check_clippy() {
  once build_workspace
  # Cargo repeats the warnings of a finished build. Denying them in it would stop the tests too.
  build_workspace --quiet --message-format json >"$scratch/messages"
  ! grep -q '"reason":"compiler-message"' "$scratch/messages" || {
    build_workspace
    fail 'Warnings count as errors.'
  }
  for crate in "${side_crates[@]}"; do
    # Nothing is linked, so naming any file as libFuzzer spares compiling its C++.
    CUSTOM_LIBFUZZER_PATH=$PWD/fuzz/Cargo.toml \
      cargo clippy --manifest-path "$crate/Cargo.toml" --all-targets -- -D warnings
  done
}

# The crates that need no GTK, without the reference puzzles.
check_crates() {
  need_pdf_readers
  cargo test --locked --no-fail-fast --quiet
  expect_current_types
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
  need_packages "${webkit_driver[@]}" xdotool poppler-utils
  once build_wasm "$wasm_profile"
  once build_workspace
  on_a_desktop playwright test --config tests/app
}
