<script lang="ts">
  import ToolButton from '../components/ToolButton.svelte';
  import type { GameView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import type { Controls } from './controls.svelte';
  import { TOOLS, type ToolName } from './tools';

  let { name, game, controls }: { name: ToolName; game: GameView; controls: Controls } = $props();

  const tool = $derived(TOOLS[name]);
</script>

<ToolButton
  icon={tool.icon}
  label={t(name)}
  pressed={tool.pressed?.(controls)}
  disabled={tool.disabled?.(game)}
  once={tool.once}
  onPress={() => controls.use(name)}
/>
