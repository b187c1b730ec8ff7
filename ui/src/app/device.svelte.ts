import type { Engine } from '../platform/engine';
import type { Platform } from '../platform/platform';

/** The engine and the platform, attached once before anything else runs. */
class Device {
  engine!: Engine;
  platform!: Platform;
  visible = $state(!document.hidden);

  attach(shell: { engine: Engine; platform: Platform }): void {
    this.engine = shell.engine;
    this.platform = shell.platform;
    this.platform.onVisibility((visible) => (this.visible = visible));
  }

  /** Tells whether the clipboard took the text. */
  copy(text: string): Promise<boolean> {
    return this.platform.copyText(text).then(
      () => true,
      () => false,
    );
  }
}

export const device = new Device();
