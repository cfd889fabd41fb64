<script lang="ts">
  import { untrack } from "svelte";
  import type { GameCover } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import { check } from "../../learning/profiles/device.svelte";
  import { createTable, refusalOf } from "../../net/api";
  import type { Refusal } from "../../net/protocol";
  import Icon from "../../ui/Icon.svelte";
  import { remember } from "../../ui/memory";
  import Alert from "../Alert.svelte";
  import OwnDeck from "../decks/OwnDeck.svelte";
  import { deckWords } from "../decks/words";
  import { holdSeats } from "../players";
  import { links } from "../route.svelte";
  import MoreOptions from "./MoreOptions.svelte";
  import Options from "./Options.svelte";
  import type { Plan } from "./plan.svelte";
  import Practise from "./Practise.svelte";
  import Seats from "./Seats.svelte";
  import Starter from "./Starter.svelte";
  import Tick from "./Tick.svelte";

  let { cover, plan }: { cover: GameCover; plan: Plan } = $props();

  let sending = $state(false);
  let refusal = $state.raw<Refusal | null>(null);

  const { recipe } = $derived(plan);
  const variants = $derived(recipe.offered.filter((choice) => recipe.picksVariant(choice)));
  const others = $derived(recipe.offered.filter((choice) => !recipe.picksVariant(choice)));
  // Tables that a link asked for come first. A guest's form has no room for them on a phone.
  const linked = untrack(() => recipe.practise.length > 0);
  const practisePlace = $derived(linked ? "first" : plan.profiles.length ? "last" : "folded");

  async function start(event: SubmitEvent) {
    event.preventDefault();
    sending = true;
    plan.keep();
    try {
      const { id, held } = await createTable(plan.order());
      holdSeats(id, held);
      if (held.length > 1) remember(`open-hands.${id}`, plan.openHands);
      location.assign(plan.tv ? links.tv(id) : links.table(id));
    } catch (error) {
      refusal = refusalOf(error);
      sending = false;
      if (refusal.code === "no_profile") plan.profiles.forEach(check);
    }
  }
</script>

{#snippet practise(place: typeof practisePlace)}
  {#if recipe.tables.length && place === practisePlace}<Practise
      {recipe}
      profiles={plan.profiles}
    />{/if}
{/snippet}

<form onsubmit={start}>
  <Options {recipe} choices={[...variants, ...others.filter((choice) => !choice.advanced)]} />
  {@render practise("first")}
  <Seats {plan} />
  {@render practise("last")}
  <div class="more">
    <div class="hints">
      <Tick
        name="hints"
        text={t("allow-hints")}
        on={plan.hints}
        onclick={() => (plan.hints = !plan.hints)}
      />
    </div>
    <MoreOptions>
      {@render practise("folded")}
      <Starter {plan} />
      <Options {recipe} choices={others.filter((choice) => choice.advanced)} />
      <OwnDeck {cover} {recipe} onchange={() => (refusal = null)} />
    </MoreOptions>
  </div>
  <div class="go">
    {#if refusal}<Alert text={deckWords(refusal, recipe.deck?.file)} />{/if}
    <button class="button primary large" data-spot="start" disabled={sending}>
      {#if plan.count("friend")}
        <Icon name="link" />{t("invite")}
      {:else}
        <Icon name="play" />{t("play")}
      {/if}
    </button>
  </div>
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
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
  .hints {
    position: absolute;
    right: 0;
  }

  /* Always under the thumb, however long the form grows. */
  .go {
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
