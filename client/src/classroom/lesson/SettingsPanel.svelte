<!-- Lets the teacher choose the lesson's game, options, level of help and length. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import HelpPicker from "../../learning/tutor/HelpPicker.svelte";
  import DeckPicker from "../../setup/DeckPicker.svelte";
  import DeckRow from "../../setup/DeckRow.svelte";
  import GameOptions from "../../setup/GameOptions.svelte";
  import MoreOptions from "../../ui/forms/MoreOptions.svelte";
  import Checkbox from "../../ui/forms/Checkbox.svelte";
  import Choice from "../../ui/forms/Choice.svelte";
  import type { LessonSettings } from "./lessonSettings.svelte";

  interface Props {
    classId: string;
    lessonSettings: LessonSettings;
    /** Whether the plan gives tables their own times tables. */
    ownTables: boolean;
  }

  let { classId, lessonSettings, ownTables }: Props = $props();

  const MINUTES = [5, 10, 15, 20, 30, 40];

  const { manifest, settings } = $derived(lessonSettings.game);
  const advanced = $derived(settings.offered.filter((choice) => choice.advanced));
</script>

<section class="panel">
  <h2 id="game">{t("lesson-game")}</h2>
  <div class="games" role="group" aria-labelledby="game">
    {#each lessonSettings.games as game (game)}
      <button
        class="option"
        data-spot="game:{game.manifest.name}"
        aria-pressed={game === lessonSettings.game}
        onclick={() => (lessonSettings.game = game)}
      >
        <img src={game.manifest.picture} alt="" />
        <span>{t(`${game.manifest.name}-title`)}</span>
      </button>
    {/each}
  </div>
  {#key manifest}
    <GameOptions {settings} choices={settings.offered.filter((choice) => !choice.advanced)} />
    <DeckRow {manifest} {settings} />
  {/key}
  {#if ownTables || (lessonSettings.hasUsualTables && lessonSettings.usualForAll)}
    <div class="usual">
      <Checkbox
        name="usual-for-all"
        text={t("lesson-own-tables.same")}
        on={lessonSettings.usualForAll}
        onclick={() => (lessonSettings.usualForAll = !lessonSettings.usualForAll)}
      />
      {#if ownTables}<p class="caption-text" data-own-tables>{t("lesson-own-tables")}</p>{/if}
    </div>
  {/if}
  {#if manifest.tutor}
    <div class="help">
      <b>{t("help-level")}</b>
      <HelpPicker value={lessonSettings.help} onchange={(help) => (lessonSettings.help = help)} />
      <p class="caption-text">{t(`lesson-help-${lessonSettings.help}`)}</p>
    </div>
  {/if}
  <Choice
    name="minutes"
    title={t("lesson-minutes")}
    values={MINUTES}
    bind:value={() => lessonSettings.minutes, (minutes) => (lessonSettings.minutes = minutes)}
  >
    {#snippet label(minutes)}{minutes}{/snippet}
  </Choice>
  <div class="more">
    <MoreOptions>
      {#key manifest}
        <GameOptions {settings} choices={advanced} />
        <DeckPicker {manifest} {settings} players={lessonSettings.maxPlayers} />
      {/key}
    </MoreOptions>
  </div>
  <a class="h-stack" href={links.checks(classId)} data-spot="checks">{t("lesson-to-checks")}</a>
</section>

<style>
  .games {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px;
  }

  button {
    display: grid;
    grid-template-rows: auto 1fr;
    align-items: center;
    gap: 3px;
    padding: 4px;
    font-size: 0.9375rem;
    line-height: 1;
  }

  img {
    width: 100%;
    height: 48px;
    border-radius: 10px;
    object-fit: cover;
  }

  span {
    padding-block: 2px 4px;
    overflow-wrap: anywhere;
  }

  /* With large text, a row of options breaks before its words overlap. */
  section :global(.options) {
    flex-wrap: wrap;
  }

  section :global(.options > .option) {
    flex-basis: 0;
    min-width: min-content;
  }

  .usual {
    margin-top: -10px;
  }

  .usual :global(button) {
    margin-left: 0;
    text-align: start;
    white-space: normal;
  }

  .help {
    display: grid;
    gap: 4px;
  }

  a {
    min-height: 44px;
    margin: -8px 6px;
    font-size: 0.9375rem;
  }

  .more {
    margin-block: -8px;
  }
</style>
