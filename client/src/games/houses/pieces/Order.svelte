<!-- A house that waits to be built, with the number of windows that it needs. -->
<script lang="ts">
  let { windows }: { windows: number } = $props();
</script>

<svg viewBox="0 0 64 76" aria-hidden="true">
  <path d="M44 6h8v16h-8z" fill="#a8452f" />
  <rect x="5" y="24" width="54" height="52" rx="3" fill="#fff3d6" />
  <path d="M2 28 32 4 62 28z" fill="#e0674a" stroke="#e0674a" />
  <text x="32" y="66" font-size={windows > 99 ? 26 : 37}>{windows}</text>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    stroke-width: 4;
    stroke-linejoin: round;
  }

  text {
    fill: #2a2559;
    font-weight: 900;
    text-anchor: middle;
  }
</style>
