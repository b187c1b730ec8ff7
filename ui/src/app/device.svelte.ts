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
}

export const device = new Device();
