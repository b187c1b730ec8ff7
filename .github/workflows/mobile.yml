name: Mobile

on:
  push:
    branches: [main]
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

env:
  SUGURU_WEB_URL: ${{ vars.SUGURU_WEB_URL }}

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      # Four release builds and an emulator do not fit beside the runner's other toolchains.
      - name: Free disk space
        run: sudo rm -rf /usr/share/dotnet /usr/share/swift /usr/local/.ghcup /opt/hostedtoolcache/CodeQL
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Build the APK and the AAB
        env:
          KEYSTORE_BASE64: ${{ secrets.SUGURU_KEYSTORE_BASE64 }}
          SUGURU_KEYSTORE: ${{ runner.temp }}/release.jks
          SUGURU_KEYSTORE_PASSWORD: ${{ secrets.SUGURU_KEYSTORE_PASSWORD || 'throwaway' }}
          SUGURU_KEY_ALIAS: ${{ secrets.SUGURU_KEY_ALIAS || 'throwaway' }}
          SUGURU_KEY_PASSWORD: ${{ secrets.SUGURU_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            base64 --decode <<< "$KEYSTORE_BASE64" > "$SUGURU_KEYSTORE"
          else
            echo '::notice::No keystore is set, so this build is signed with a throwaway key.'
            keytool -genkeypair -keyalg RSA -dname CN=throwaway -keystore "$SUGURU_KEYSTORE" \
              -alias "$SUGURU_KEY_ALIAS" -storepass:env SUGURU_KEYSTORE_PASSWORD
          fi
          NDK_HOME="$ANDROID_NDK_LATEST_HOME" scripts/build android
      - uses: actions/upload-artifact@v4
        with:
          name: android
          if-no-files-found: error
          path: |
            gen/android/app/build/outputs/apk/universal/release/*.apk
            gen/android/app/build/outputs/bundle/universalRelease/*.aab
      - name: Check that every library has its licence notice
        run: |
          gen/android/gradlew --project-dir gen/android --quiet :app:dependencies \
            --configuration universalReleaseRuntimeClasspath | node scripts/lib/check-gradle-notices.js
      - name: Give the emulator room and KVM
        run: |
          rm -rf target/*-linux-android* gen/android/app/build/intermediates
          sudo chmod a+rw /dev/kvm
      - name: Open a link in an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: .github/open-link.sh android
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: android-screenshot
          path: screenshot.png

  ios:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: scripts/build ios --target aarch64-sim --debug --no-sign
      - name: Open a link in a simulator
        run: .github/open-link.sh ios
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: ios-screenshot
          path: screenshot.png
