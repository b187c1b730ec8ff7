import { device } from './device.svelte';
import { navigation } from './navigation.svelte';

/** Whether the player is looking at their board. The clock runs only then. */
class Attention {
  /** The play screen has put the board away, as it does while the rules are read. */
  boardHidden = $state(false);

  onBoard = $derived(device.visible && navigation.screen.name === 'play' && !this.boardHidden);
}

export const attention = new Attention();
