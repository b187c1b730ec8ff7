<script lang="ts">
  import { session } from '../app/session.svelte';
  import type { Topic } from '../generated/api';
  import { LiveOverview } from '../app/overview.svelte';
  import Course from './Course.svelte';
  import RulesLesson from './RulesLesson.svelte';
  import TechniqueLesson from './TechniqueLesson.svelte';

  let { lesson }: { lesson?: Topic } = $props();

  const live = new LiveOverview();
  const course = $derived(live.current?.topics);

  async function countSuccess(done: Topic): Promise<void> {
    await session.send({ type: 'studied', topic: done });
    await live.refresh();
  }
</script>

{#if course && lesson}
  {const at = $derived(course.findIndex((entry) => entry.topic === lesson))}
  {const [progress, next] = $derived([course[at], course[at + 1]?.topic])}
  {#if lesson === 'rules'}
    <RulesLesson {next} onDone={() => countSuccess('rules')} />
  {:else if progress}
    {#key lesson}<TechniqueLesson {progress} {next} onFound={() => countSuccess(lesson)} />{/key}
  {/if}
{:else if course}
  <Course {course} />
{/if}
