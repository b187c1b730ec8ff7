import { messages } from '../app/messages.svelte';
import { navigation, type Screen } from '../app/navigation.svelte';
import { session } from '../app/session.svelte';
import type { Edit } from '../generated/api';
import { t } from '../i18n/i18n.svelte';

/** Opens the editor on another draft, and says so if that took the place of the player's own. */
export async function enterEditor(
  edit: Edit | null,
  screen: Screen = { name: 'editor' },
): Promise<void> {
  const { editor: old } = await session.ask({ type: 'edit', edit: null });
  const { editor: fresh } = await session.ask({ type: 'edit', edit });
  const isSame = old.code === fresh.code && String(old.numbers) === String(fresh.numbers);
  if (!old.isBlank && !isSame) messages.show(t('editor-replaced'));
  if (navigation.screen.name === 'editor') navigation.leave();
  navigation.go(screen);
}
