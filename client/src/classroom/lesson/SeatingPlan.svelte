<!-- The proposed tables. Tap a pupil, and then a free place or someone to swap with. -->
<script lang="ts">
  import { listed, t } from "../../i18n/i18n.svelte";
  import Face from "../../learning/profiles/Face.svelte";
  import Alert from "../../shell/Alert.svelte";
  import Choice from "../../shell/Choice.svelte";
  import { inWords } from "../../shell/refusals";
  import Icon from "../../ui/Icon.svelte";
  import type { Choices } from "./choices.svelte";
  import type { Proposal } from "./proposal.svelte";
  import { heads, moved, swapped, type Party } from "./seating";
  import Shared from "./Shared.svelte";

  let { proposal, choices, enrolled }: { proposal: Proposal; choices: Choices; enrolled: number } =
    $props();

  const SEATINGS = ["level", "random"] as const;

  let liftedId = $state<string | null>(null);

  const { tables, waiting } = $derived(proposal.seating);
  const lifted = $derived(proposal.parties.find(([{ id }]) => id === liftedId));

  const apart = (one: Party, other: Party) =>
    ![...tables, waiting].some((table) => table.includes(one) && table.includes(other));

  const canSwap = (party: Party) =>
    lifted && apart(lifted, party) && proposal.allows(swapped(tables, lifted, party));

  function settle(next: Party[][]) {
    proposal.change(next);
    liftedId = null;
  }

  function tap(party: Party) {
    if (lifted && canSwap(party)) settle(swapped(tables, lifted, party));
    else liftedId = party === lifted ? null : party[0].id;
  }

  /** While the teacher's own plan stands, neither way of seating is the chosen one. */
  function reseat(seating: Choices["seating"] | null) {
    if (seating) [choices.seating, proposal.changed] = [seating, false];
  }
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && (liftedId = null)} />

{#snippet chip(party: Party)}
  <button
    class={["party", { shared: party.length > 1 }]}
    style:flex-grow={party.length}
    data-spot="party:{party[0].id}"
    data-lit={canSwap(party) || undefined}
    aria-pressed={party === lifted}
    onclick={() => tap(party)}
  >
    {#each party as { id, name, avatar }, index (id)}
      {#if index}<Shared />{/if}
      <Face {avatar} /><span>{name}</span>
    {/each}
  </button>
{/snippet}

<div class="heading">
  <h2>{t("lesson-present", { count: heads(proposal.parties), enrolled })}</h2>
  <Choice
    name="seating"
    title={t("lesson-seating")}
    untitled
    values={SEATINGS}
    bind:value={() => (proposal.changed ? null : choices.seating), reseat}
  >
    {#snippet label(seating)}{t(`lesson-seating-${seating}`)}{/snippet}
  </Choice>
</div>
<div class="hint">
  <p class="aside" aria-live="polite">
    {#if lifted}
      {t("lesson-move.plan", { names: listed(lifted.map(({ name }) => name)) })}
    {:else}
      {t(proposal.parties.length ? "lesson-move" : "lesson-nobody")}
    {/if}
  </p>
  {#if lifted}
    <button class="button" data-spot="new-table" onclick={() => settle(moved(tables, lifted))}>
      {t("lesson-new-table")}
    </button>
  {/if}
</div>
{#if proposal.refusal}<Alert text={inWords(proposal.refusal)} />{/if}
<div class="plan">
  {#each tables as table, index (index)}
    {const title = $derived(t("lesson-table", { number: index + 1 }))}
    <div class="table" role="group" aria-label={title} data-table>
      <b>{index + 1}</b>
      <div class="seats">
        {#each table as party (party[0].id)}{@render chip(party)}{/each}
        {#if lifted && !table.includes(lifted) && proposal.allows(moved(tables, lifted, table))}
          <button
            class="free"
            data-spot="table:{index}"
            data-lit
            aria-label="{t('lesson-sit-here')}: {title}"
            onclick={() => settle(moved(tables, lifted, table))}
          >
            <Icon name="plus" />
          </button>
        {:else if heads(table) === 1}
          <span class="aside">{t("lesson-with-robot")}</span>
        {/if}
      </div>
    </div>
  {/each}
  {#if waiting.length && (proposal.changed || proposal.refusal)}
    <p class="aside">{t("lesson-waiting")}</p>
    <div class="seats" data-waiting>
      {#each waiting as party (party[0].id)}{@render chip(party)}{/each}
    </div>
  {/if}
</div>

<style>
  .heading,
  .hint,
  .table,
  .seats,
  button {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .heading {
    flex-wrap: wrap;
  }

  .heading,
  .hint {
    justify-content: space-between;
  }

  h2 {
    font-size: 1.2rem;
  }

  .hint {
    min-height: 44px;
    margin-block: -6px;
  }

  .hint button {
    flex: none;
  }

  .plan {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
  }

  b {
    flex: none;
    width: 1.4rem;
    color: var(--leaf-dark);
    font-weight: 900;
    text-align: center;
  }

  .seats {
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
  }

  .party,
  .free {
    --avatar: 28px;
    min-width: 44px;
    min-height: 44px;
    border: 2px solid var(--line);
    border-radius: var(--radius);
    background: #fff;
  }

  .party {
    max-width: 100%;
    padding-inline: 4px;
    font-weight: 800;
  }

  .party span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .shared {
    border-color: var(--ink-soft);
  }

  .free {
    justify-content: center;
    border-style: dashed;
  }

  [aria-pressed="true"] {
    border-color: var(--leaf-dark);
    background: var(--leaf);
    color: #fff;
  }
</style>
