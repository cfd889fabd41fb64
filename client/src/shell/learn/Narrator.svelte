<!-- Once switched on, it reads out each new text. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { recall, remember } from "../../ui/memory";
  import { canSpeak, speak } from "../../ui/speech.svelte";

  let { text }: { text: string } = $props();

  let aloud = $state(recall("narrator", false));

  $effect(() => (aloud ? speak(text) : undefined));
</script>

{#if canSpeak()}
  <button
    class={["button", { primary: aloud }]}
    data-spot="read-aloud"
    aria-label={t("read-aloud")}
    aria-pressed={aloud}
    onclick={() => remember("narrator", (aloud = !aloud))}
  >
    <Icon name="speaker" />
  </button>
{/if}

<style>
  button {
    grid-area: aloud;
    padding: 0;
  }
</style>
