/**
 * The oldest engines that the UI is built and linted for. Chrome stands for Android's WebView too.
 * ui/src/boot/guard.ts turns older ones away, and docs/mobile.md names them.
 */
export const OLDEST = { chrome: '111', firefox: '121', safari: '16.4', ios: '16.4' };
