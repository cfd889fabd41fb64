<script lang="ts">
  import { chooseLanguage, language, LANGUAGE_NAMES, LANGUAGES, t } from "../../i18n/i18n.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { choosePace, pace, PACES } from "../../ui/motion";
  import Sheet from "../../ui/Sheet.svelte";
  import { mute, muted, sound, wakeSound } from "../../ui/sound";
  import Choice from "../Choice.svelte";
  import { links } from "../route.svelte";
  import ShareLink from "./ShareLink.svelte";

  let { onresult, onclose }: { onresult?: () => void; onclose: () => void } = $props();

  let paced = $state(pace());
  let sounds = $state(muted() ? "off" : "on");

  function setSounds(value: string) {
    sounds = value;
    mute(value === "off");
    wakeSound();
    sound("coin");
  }
</script>

<Sheet title={t("menu")} {onclose}>
  <div>
    <Choice
      name="language"
      title={t("language")}
      values={LANGUAGES}
      bind:value={language, chooseLanguage}
    >
      {#snippet label(code)}<span lang={code}>{LANGUAGE_NAMES[code]}</span>{/snippet}
    </Choice>
    <Choice
      name="pace"
      title={t("pace")}
      values={PACES}
      bind:value={() => paced, (value) => choosePace((paced = value))}
    >
      {#snippet label(value)}{t(`pace-${value}`)}{/snippet}
    </Choice>
    <Choice
      name="sounds"
      title={t("sounds")}
      values={["on", "off"]}
      bind:value={() => sounds, setSounds}
    >
      {#snippet label(value)}{t(`sounds-${value}`)}{/snippet}
    </Choice>
    <ShareLink title={t("link-to-watch")} />
    {#if onresult}
      <button class="button" data-spot="result" onclick={onresult}>{t("show-result")}</button>
    {/if}
    <a class="button" href={links.home} data-spot="home"><Icon name="home" />{t("home")}</a>
  </div>
</Sheet>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
</style>
