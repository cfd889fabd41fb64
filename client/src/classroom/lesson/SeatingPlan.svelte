<!-- Shows the proposed tables. Tapping a pupil and then a place moves or swaps that pupil. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import Alert from "../../ui/forms/Alert.svelte";
  import Checkbox from "../../ui/forms/Checkbox.svelte";
  import Choice from "../../ui/forms/Choice.svelte";
  import Icon from "../../ui/Icon.svelte";
  import ProfileAvatar from "../../ui/ProfileAvatar.svelte";
  import { refusalText } from "../../ui/refusals";
  import type { LessonSettings } from "./lessonSettings.svelte";
  import MovePupilBar from "./MovePupilBar.svelte";
  import { countPupils, moveParty, swapParties, type Party } from "./seating";
  import type { SeatingProposal } from "./seatingProposal.svelte";
  import SharedTabletIcon from "./SharedTabletIcon.svelte";

  interface Props {
    proposal: SeatingProposal;
    settings: LessonSettings;
    enrolled: number;
    /** What is shown under the tables, except while a pupil is being moved. */
    children: Snippet;
  }

  let { proposal, settings, enrolled, children }: Props = $props();

  const SEATINGS = ["level", "random"] as const;

  let selectedId = $state<string | null>(null);
  /** Off at first: beside names on a projector, easy and hard tables would rank the children. */
  let showsTimes = $state(false);

  const { tables, waiting } = $derived(proposal.seating);
  const selected = $derived(proposal.parties.find(([{ id }]) => id === selectedId));

  const apart = (one: Party, other: Party) =>
    ![...tables, waiting].some((table) => table.includes(one) && table.includes(other));

  const canSwap = (party: Party) =>
    selected && apart(selected, party) && proposal.allows(swapParties(tables, selected, party));

  function applyPlan(next: Party[][]) {
    proposal.change(next);
    selectedId = null;
  }

  function tap(party: Party) {
    if (selected && canSwap(party)) applyPlan(swapParties(tables, selected, party));
    else selectedId = party === selected ? null : party[0].id;
  }

  /** Drops the teacher's own plan for the server's, by level or at random. */
  function reseat(seating: LessonSettings["seating"] | null) {
    if (seating) [settings.seating, proposal.changed] = [seating, false];
  }
</script>

{#snippet chip(party: Party)}
  <button
    class={["party", { shared: party.length > 1 }]}
    style:flex-grow={party.length}
    data-spot="party:{party[0].id}"
    data-lit={canSwap(party) || undefined}
    aria-pressed={party === selected}
    onclick={() => tap(party)}
  >
    {#each party as { id, name, avatar }, index (id)}
      {#if index}<SharedTabletIcon />{/if}
      <ProfileAvatar {avatar} /><span>{name}</span>
    {/each}
  </button>
{/snippet}

<div class="heading">
  <h2>{t("lesson-present", { count: countPupils(proposal.parties), enrolled })}</h2>
  <Choice
    name="seating"
    title={t("lesson-seating")}
    untitled
    values={SEATINGS}
    bind:value={() => (proposal.changed ? null : settings.seating), reseat}
  >
    {#snippet label(seating)}{t(`lesson-seating-${seating}`)}{/snippet}
  </Choice>
</div>
{#if proposal.refusal}<Alert text={refusalText(proposal.refusal)} />{/if}
<div class="plan v-stack">
  {#each tables as table, index (index)}
    {const title = $derived(t("lesson-table", { number: index + 1 }))}
    <div class="table" role="group" aria-label={title} data-table>
      <b>{index + 1}</b>
      <div class="seats">
        {#each table as party (party[0].id)}{@render chip(party)}{/each}
        {#if selected && !table.includes(selected) && proposal.allows(moveParty(tables, selected, table))}
          <button
            class="free"
            data-spot="table:{index}"
            data-lit
            aria-label="{t('lesson-sit-here')}: {title}"
            onclick={() => applyPlan(moveParty(tables, selected, table))}
          >
            <Icon name="plus" />
          </button>
        {:else if countPupils(table) === 1}
          <span class="caption-text">{t("lesson-with-robot")}</span>
        {/if}
        {#if showsTimes && proposal.hasOwnTables && proposal.timesTables(table) !== undefined}
          {const times = $derived(proposal.timesTables(table) ?? settings.game.settings.tables)}
          <span class="times caption-text" data-times>× {times.join(", ")}</span>
        {/if}
      </div>
    </div>
  {/each}
  {#if waiting.length && (proposal.changed || proposal.refusal)}
    <p class="caption-text">{t("lesson-waiting")}</p>
    <div class="seats" data-waiting>
      {#each waiting as party (party[0].id)}{@render chip(party)}{/each}
    </div>
  {/if}
</div>
{#if proposal.hasOwnTables}
  <div class="reveal">
    <Checkbox
      name="times-tables"
      text={t("lesson-own-tables.show")}
      on={showsTimes}
      onclick={() => (showsTimes = !showsTimes)}
    />
  </div>
{/if}
{#if selected}
  <MovePupilBar
    party={selected}
    promptId="lesson-move.plan"
    onnew={() => applyPlan(moveParty(tables, selected))}
    oncancel={() => (selectedId = null)}
  />
{:else}
  <p class="caption-text">{t(proposal.parties.length ? "lesson-move" : "lesson-nobody")}</p>
  {@render children()}
{/if}

<style>
  .heading,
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

  .plan {
    gap: 3px;
    margin: -4px -6px;
    font-size: clamp(0.9375rem, 1.15vw, 1.4rem);
  }

  .table {
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--leaf-light);
  }

  b {
    flex: none;
    width: 1.4rem;
    color: var(--leaf-dark);
    text-align: center;
  }

  .seats {
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
  }

  .party,
  .free {
    --avatar: 1.75em;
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
    line-height: 1.1;
    text-align: start;
    overflow-wrap: anywhere;
  }

  /* Nearly every seat is lit at once, and the usual glow would drown the names. */
  .plan button[data-lit] {
    border-color: var(--sun-dark);
    box-shadow: inset 0 0 0 2px var(--sun);
  }

  .reveal :global(button) {
    text-align: start;
    white-space: normal;
  }

  .times {
    flex-basis: 100%;
    padding-inline: 6px;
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
