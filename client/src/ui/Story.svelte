<!-- A paragraph that can be read aloud. Only by a local voice: others send the text to a server. -->
<script lang="ts">
  import { on } from "svelte/events";
  import { language, t } from "../i18n/i18n.svelte";
  import Icon from "./Icon.svelte";

  let { text }: { text: string } = $props();

  const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  let voices = $state.raw(speech?.getVoices() ?? []);
  let reading = $state(false);
  const voice = $derived(
    voices.find((voice) => voice.localService && voice.lang.startsWith(language())),
  );

  // Some browsers list their voices late; older Safari has no such event, and needs none.
  $effect(() => {
    if (speech instanceof EventTarget) {
      return on(speech, "voiceschanged", () => (voices = speech.getVoices()));
    }
  });

  $effect(() => {
    if (!reading || !speech || !voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    utterance.onend = utterance.onerror = () => (reading = false);
    speech.speak(utterance);
    return () => speech.cancel();
  });
</script>

<div class="story">
  <p>{text}</p>
  {#if voice}
    <button
      class="button"
      data-spot="read-aloud"
      aria-label={t(reading ? "stop-reading" : "read-aloud")}
      onclick={() => (reading = !reading)}
    >
      <Icon name={reading ? "stop" : "speaker"} />
    </button>
  {/if}
</div>

<style>
  .story {
    display: flex;
    align-items: flex-start;
    gap: 10px;
  }

  p {
    flex: 1;
    font-size: 1.125em;
    line-height: 1.4;
  }

  button {
    padding: 0;
  }
</style>
