<script lang="ts">
  import type { OptionChoice } from "../../games/contract";
  import { hasText, t } from "../../i18n/i18n.svelte";
  import { createTable, refusalOf } from "../../net/api";
  import type { Refusal } from "../../net/protocol";
  import Icon from "../../ui/Icon.svelte";
  import Choice from "../Choice.svelte";
  import { ownName } from "../NameField.svelte";
  import { holdSeats } from "../players";
  import { inWords } from "../refusals";
  import { links } from "../route.svelte";
  import type { Plan } from "./plan.svelte";
  import Seats from "./Seats.svelte";

  let { game, plan }: { game: string; plan: Plan } = $props();

  let sending = $state(false);
  let refusal = $state.raw<Refusal | null>(null);

  const variants = $derived(plan.offered.filter((choice) => plan.picksVariant(choice)));
  const others = $derived(plan.offered.filter((choice) => !plan.picksVariant(choice)));
  const advanced = $derived(others.filter((choice) => choice.advanced));

  async function start(event: SubmitEvent) {
    event.preventDefault();
    sending = true;
    try {
      const { id, held } = await createTable(plan.order(ownName(0)));
      holdSeats(id, held);
      location.assign(links.table(id));
    } catch (error) {
      refusal = refusalOf(error);
      sending = false;
    }
  }
</script>

{#snippet options(choices: OptionChoice[])}
  {#each choices as { name, values } (name)}
    {const id = $derived(`${game}-option-${name}`)}
    {const hint = $derived(`${id}-${plan.options[name] ?? "default"}.hint`)}
    <Choice
      name="option:{name}"
      title={t(id)}
      hint={hasText(hint) ? t(hint) : undefined}
      {values}
      bind:value={() => plan.options[name], (value) => plan.choose(name, value)}
    >
      {#snippet label(value)}{t(`${id}-${value ?? "default"}`)}{/snippet}
    </Choice>
  {/each}
{/snippet}

<form onsubmit={start}>
  {@render options(variants)}
  <Seats {plan} />
  {@render options(others.filter((choice) => !choice.advanced))}
  {#if advanced.length}
    <details>
      <summary data-spot="more-options">{t("more-options")}<Icon name="down" /></summary>
      <div class="advanced">{@render options(advanced)}</div>
    </details>
  {/if}
  <div class="go">
    {#if refusal}<p role="alert">{inWords(refusal)}</p>{/if}
    <button class="button primary large" data-spot="start" disabled={sending}>
      {#if plan.sitters.includes("friend")}
        <Icon name="link" />{t("invite")}
      {:else}
        <Icon name="play" />{t("play")}
      {/if}
    </button>
  </div>
</form>

<style>
  form,
  .advanced {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }

  details {
    margin-block: -8px;
  }

  summary {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 44px;
    color: var(--leaf-dark);
    font-weight: 800;
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary :global(svg) {
    transform: scaleY(-1);
  }

  .advanced {
    padding-bottom: 8px;
  }

  p {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: #fde6e1;
    color: var(--berry);
    font-weight: 800;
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
