<!-- Buttons that have just appeared ignore the tap that was already on its way. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();

  const STRAY_TAP_MS = 450;

  let disabled = $state(true);

  onMount(() => {
    const timer = setTimeout(() => (disabled = false), STRAY_TAP_MS);
    return () => clearTimeout(timer);
  });
</script>

<fieldset {disabled} role="presentation">{@render children()}</fieldset>

<style>
  fieldset {
    height: 100%;
  }

  fieldset :global(.button:disabled) {
    opacity: 1;
  }
</style>
