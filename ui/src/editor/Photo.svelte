<!-- @component A picture of the paper under the cells, pale enough for the draft to stand out. -->
<script lang="ts">
  let { href, width, height }: { href: string; width: number; height: number } = $props();
</script>

<!-- An SVG filter, because Safari applies no CSS filter to an element inside an SVG. -->
<filter id="photo-at-night" color-interpolation-filters="sRGB">
  <feColorMatrix values="-.3 -.6 -.1 0 1  -.3 -.6 -.1 0 1  -.3 -.6 -.1 0 1  0 0 0 1 0" />
</filter>
<image {href} {width} {height} preserveAspectRatio="none" />

<style>
  image {
    opacity: 0.45;
  }

  :global([data-theme='dark']) image {
    filter: url('#photo-at-night');
  }
</style>
