# shellcheck shell=bash
# Android and iOS: real builds where their SDKs are, and the checks that need no SDK.

# Prints the part of Tauri's config that follows from SUGURU_WEB_URL.
app_link_config() {
  node --input-type=module -e "
    import { appLinkConfig } from './ui/build/hosting.js';
    console.log(JSON.stringify(appLinkConfig(process.env)));"
}

# Through npm, because the Xcode project remembers how Tauri was called.
tauri_mobile() {
  local system=$1 command=$2 config
  shift 2
  config=$(app_link_config)
  npm run -- tauri "$system" "$command" --config "$config" "$@"
}

need_android_sdk() {
  local missing=() default="$HOME/Android/Sdk" ndk_version
  is_linux || default="$HOME/Library/Android/sdk"
  export ANDROID_HOME="${ANDROID_HOME:-${ANDROID_SDK_ROOT:-$default}}"
  export NDK_HOME="${NDK_HOME:-$(printf '%s\n' "$ANDROID_HOME"/ndk/* | sort -V | tail -n 1)}"
  ndk_version=$(sed -n 's/^Pkg.Revision *= *\([0-9]*\).*/\1/p' "$NDK_HOME/source.properties" 2>/dev/null || true)

  [ -d "$ANDROID_HOME/platform-tools" ] ||
    missing+=("- The Android SDK with its platform tools, not found in $ANDROID_HOME. Install Android Studio, or set ANDROID_HOME.")
  [ "${ndk_version:-0}" -ge 28 ] ||
    missing+=('- The NDK, version 28 or later. Install it with the SDK Manager, or set NDK_HOME.')
  [ -n "${JAVA_HOME:-}" ] || java -version 2>/dev/null ||
    missing+=('- A JDK, version 17 or later. Install one, or set JAVA_HOME to the jbr folder of Android Studio.')
  [ ${#missing[@]} = 0 ] ||
    fail 'Building for Android needs:' "${missing[@]}" 'docs/mobile.md has the steps.'
}

android() {
  need_android_sdk
  need_basics
  # The Tauri CLI installs only the first of the targets that it builds.
  local target
  for target in aarch64-linux-android armv7-linux-androideabi i686-linux-android x86_64-linux-android; do
    need_rust_target $target
  done
  node scripts/lib/claim-links.js gen/android/app/src/main/AndroidManifest.xml
  tauri_mobile android "$@"
}

ios() {
  if is_linux || ! xcodebuild -version >/dev/null 2>&1 || ! has brew; then
    fail 'Building for iOS needs a Mac with Xcode and Homebrew. docs/mobile.md has the steps.'
  fi
  need_basics
  need_rust_target aarch64-apple-ios
  need_rust_target aarch64-apple-ios-sim
  # Xcode 27 hides the entry point of a Swift plugin that is not public, and llvm-objcopy restores it.
  rustup component add llvm-tools
  # A failed run leaves the project's folder behind, but not this file.
  if [ ! gen/apple/suguru-app.xcodeproj/project.pbxproj -nt src-tauri/ios/project.yml.hbs ]; then
    say 'Generating the Xcode project in gen/apple/ (Tauri installs XcodeGen and its other tools with Homebrew)'
    npm run -- tauri ios init --ci
  fi
  cp icons/ios/*.png gen/apple/Assets.xcassets/AppIcon.appiconset/
  node scripts/lib/claim-links.js gen/apple/suguru-app_iOS/suguru-app_iOS.entitlements
  tauri_mobile ios "$@"
}

# Lints the whole app for Android and iOS, as built with SUGURU_WEB_URL=$2. On the way, Tauri's
# build scripts write the link filters into a copy of the manifest, which is kept as the file $1.
lint_for_phones() {
  local manifest=$1 android=aarch64-linux-android ios=aarch64-apple-ios config links
  local project="$CARGO_TARGET_DIR/android-check"
  local generated="$project/app/src/main/java/app/suguru/game/generated"
  need_rust_target $android
  need_rust_target $ios
  mkdir -p "$generated"
  cp gen/android/app/src/main/AndroidManifest.xml "$project/app/src/main/"
  config=$(SUGURU_WEB_URL=$2 app_link_config)
  links=$(node -p "const [base, added] = [require('./tauri.conf.json'), $config];
    JSON.stringify({ ...base.plugins['deep-link'], ...added.plugins?.['deep-link'] })")
  # Cargo cannot tell that the copy is new, so the plugin's build script is made to run again.
  rm -rf "$CARGO_TARGET_DIR/$android"/debug/.fingerprint/tauri-plugin-deep-link-*
  # One call for both targets, whose macros and build scripts then are those of the desktop build.
  # The --config skips a helper written in Objective-C, which only Xcode can compile.
  TAURI_ANDROID_PROJECT_PATH="$project" TAURI_DEEP_LINK_PLUGIN_CONFIG="$links" \
    WRY_ANDROID_PACKAGE=app.suguru.game WRY_ANDROID_LIBRARY=suguru_app_lib \
    WRY_ANDROID_KOTLIN_FILES_OUT_DIR="$generated" \
    cargo clippy -p suguru-app --lib --no-deps --features tauri/custom-protocol \
    --target $android --target $ios \
    --config "target.$ios.objc2_exception_helper_0_1.rustc-link-lib=[]" -- -D warnings
  cp "$project/app/src/main/AndroidManifest.xml" "$manifest"
}
