<!-- Once switched on, it reads out each new text. Only by a local voice, as a Story does. -->
<script lang="ts">
  import { on } from "svelte/events";
  import { language, t } from "../../i18n/i18n.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { recall, remember } from "../../ui/memory";

  let { text }: { text: string } = $props();

  const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  let voices = $state.raw(speech?.getVoices() ?? []);
  let aloud = $state(recall("narrator", false));
  const voice = $derived(
    voices.find((voice) => voice.localService && voice.lang.startsWith(language())),
  );

  $effect(() => {
    if (speech instanceof EventTarget) {
      return on(speech, "voiceschanged", () => (voices = speech.getVoices()));
    }
  });

  $effect(() => {
    if (!aloud || !speech || !voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    speech.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
    return () => speech.cancel();
  });
</script>

{#if voice}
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
