<!-- The form that sets up a table, and creates it. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { links } from "../browser/route.svelte";
  import { deckRefusalText } from "../decks/refusals";
  import { refreshProfile } from "../device/profiles.svelte";
  import type { GameManifest } from "../games/contract";
  import { t } from "../i18n/i18n.svelte";
  import { refusalOf } from "../net/errors";
  import { hasServer } from "../net/host";
  import type { Refusal } from "../net/types";
  import Alert from "../ui/forms/Alert.svelte";
  import Checkbox from "../ui/forms/Checkbox.svelte";
  import MoreOptions from "../ui/forms/MoreOptions.svelte";
  import Icon from "../ui/Icon.svelte";
  import DeckPicker from "./DeckPicker.svelte";
  import DeckRow from "./DeckRow.svelte";
  import FirstPlayerChoice from "./FirstPlayerChoice.svelte";
  import GameOptions from "./GameOptions.svelte";
  import SeatList from "./SeatList.svelte";
  import { leaveDraftBehind, storeDraft } from "./storedSetup";
  import type { TableSetup } from "./tableSetup.svelte";

  /** `link` is stored with the form, for `readDraft`. */
  let { manifest, setup, link }: { manifest: GameManifest; setup: TableSetup; link: string } =
    $props();

  let sending = $state(false);
  let refusal = $state.raw<Refusal | null>(null);

  const { settings } = $derived(setup);
  const variants = $derived(settings.offered.filter((choice) => settings.picksVariant(choice)));
  const others = $derived(settings.offered.filter((choice) => !settings.picksVariant(choice)));
  const draft = $derived(JSON.stringify(setup.toDraft()));
  const childId = $derived(setup.seats[0].person.profile?.id);

  // A form that nobody has touched is not stored, so that it follows what is remembered.
  let lastDraft = untrack(() => draft);
  $effect(() => {
    if (draft !== lastDraft) storeDraft(manifest.name, link, JSON.parse(draft));
    lastDraft = draft;
  });

  $effect(() => {
    void childId;
    void untrack(() => setup.refreshChildsTables());
  });

  // A refusal may be about a deck that has since been mended, or put aside.
  $effect(() => {
    void settings.deck;
    refusal = null;
  });

  let hasLeft = false;
  onDestroy(() => (hasLeft = true));

  async function start(event: SubmitEvent) {
    event.preventDefault();
    sending = true;
    try {
      const id = await setup.createTable();
      if (!hasLeft) leaveDraftBehind(manifest.name, setup.toDraft());
      location.assign(setup.tv ? links.tv(id) : links.table(id));
    } catch (error) {
      refusal = refusalOf(error);
      sending = false;
      if (refusal.code === "no_profile") setup.profiles.forEach(refreshProfile);
    }
  }
</script>

<form class="flex-column" onsubmit={start}>
  <GameOptions {settings} choices={variants} />
  <DeckRow {manifest} {settings} />
  <GameOptions {settings} choices={others.filter((choice) => !choice.advanced)} />
  <SeatList {setup} />
  <div class="more">
    {#if setup.canAdd}
      <button
        type="button"
        class="add text-button"
        data-spot="add-player"
        onclick={() => setup.add()}
      >
        <Icon name="plus" />{t("add-player")}
      </button>
    {/if}
    <MoreOptions>
      <div class="switches flex-wrap">
        <Checkbox
          name="hints"
          text={t("allow-hints")}
          on={setup.hints}
          onclick={() => (setup.hints = !setup.hints)}
        />
        {#if hasServer() || setup.tv}
          <Checkbox name="tv" text={t("only-tv")} on={setup.tv} onclick={() => setup.toggleTv()} />
        {/if}
      </div>
      <FirstPlayerChoice {setup} />
      <GameOptions {settings} choices={others.filter((choice) => choice.advanced)} />
      <DeckPicker {manifest} {settings} players={setup.seats.length} />
    </MoreOptions>
  </div>
  <div class="submit">
    {#if refusal}<Alert text={deckRefusalText(refusal, settings.deck?.name)} />{/if}
    <button class="button primary large" data-spot="start" disabled={sending}>
      {#if setup.count("friend")}
        <Icon name="link" />{t("invite")}
      {:else}
        <Icon name="play" />{t("play")}
      {/if}
    </button>
  </div>
</form>

<style>
  form {
    gap: 8px;
  }

  @media (max-height: 700px) {
    form {
      gap: 4px;
    }
  }

  .more {
    position: relative;
    margin-block: -4px -2px;
  }

  /* Beside "More options", so that the form still fits a phone. */
  .add {
    position: absolute;
    right: 0;
    gap: 2px;
  }

  @media (max-width: 359px) {
    .add {
      font-size: 0.75rem;
    }
  }

  .switches {
    gap: 0 20px;
  }

  /* Always under the thumb, however long the form grows. */
  .submit {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: 8px;
    margin: -10px calc(-1 * var(--margin)) calc(-1 * var(--margin));
    padding: 10px var(--margin) var(--margin);
    border-radius: 0 0 var(--radius-large) var(--radius-large);
    background: linear-gradient(rgb(255 252 242 / 0%), var(--paper) 10px);
  }
</style>
