<!-- Shows the tables in play. Tapping a pupil and then a seat moves or swaps that pupil. -->
<script lang="ts">
  import art from "pictures:./art";
  import { links } from "../../browser/route.svelte";
  import { formatList, t } from "../../i18n/i18n.svelte";
  import { movePupil } from "../../net/classroomApi";
  import type {
    ClassBoard,
    LessonOnBoard,
    Reseating,
    SeatOnBoard,
    TableOnBoard,
  } from "../../net/types";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";
  import type { ClassFeed } from "../teacher/classFeed.svelte";
  import LiveSeat from "./LiveSeat.svelte";
  import MovePupilBar from "./MovePupilBar.svelte";
  import { partiesOf, playingAmong } from "./seating";
  import TableGrid from "./TableGrid.svelte";

  let { board, lesson, feed }: { board: ClassBoard; lesson: LessonOnBoard; feed: ClassFeed } =
    $props();

  const moving = new AsyncAction();

  let selectedId = $state<string | null>(null);
  /** A move that would take these pupils out of their games, until the teacher confirms it. */
  let asked = $state.raw<{ pupil: string; to: Reseating; names: string[] } | null>(null);

  const parties = $derived(partiesOf(board.pupils));
  const movable = $derived(lesson.status !== "finishing");
  const selected = $derived(movable ? partyOf(selectedId) : []);
  const seated = $derived(lesson.tables.flatMap(({ seats }) => seats.map(({ pupil }) => pupil)));
  /** Those who have no seat until their tablet's game ends. */
  const waiting = $derived(
    parties
      .filter((party) => playingAmong(lesson, party).length)
      .flatMap((party) => party.filter(({ id }) => !seated.includes(id))),
  );

  function partyOf(pupil: string | null) {
    return parties.find((party) => party.some(({ id }) => id === pupil)) ?? [];
  }

  const isSelected = ({ pupil }: SeatOnBoard) => selected.some(({ id }) => id === pupil);

  /** Whether to light a seat. Any seat may be tapped, and the server judges the move. */
  function isMoveTarget(table: TableOnBoard, { pupil }: SeatOnBoard): boolean {
    if (!selected.length || table.status === "over" || table.seats.some(isSelected)) return false;
    const robots = table.seats.filter((seat) => !seat.pupil);
    return pupil ? partyOf(pupil).length === selected.length : robots.length >= selected.length;
  }

  async function move(pupil: string, to: Reseating) {
    await feed.change(movePupil, pupil, to);
    selectedId = null;
  }

  function moveOrAsk(to: Reseating) {
    const pupil = selected[0].id;
    void moving.run(async () => {
      await feed.refresh(); // a game may have begun since the board was sent
      const names = playingAmong(lesson, [...partyOf(pupil), ...partyOf(to.swap_with ?? null)]);
      if (names.length) asked = { pupil, to, names };
      else await move(pupil, to);
    });
  }

  function tap(table: TableOnBoard, seat: SeatOnBoard) {
    if (isSelected(seat)) selectedId = null;
    else if (!selected.length || table.status === "over" || table.seats.some(isSelected)) {
      selectedId = seat.pupil;
    } else moveOrAsk(seat.pupil ? { swap_with: seat.pupil } : { table: table.id });
  }
</script>

<TableGrid game={lesson.game} tables={lesson.tables}>
  {#snippet tools(table, index)}
    {#if table.status === "playing"}
      <a
        class="h-stack"
        href={links.tv(table.id)}
        target="_blank"
        data-spot="watch:{index}"
        aria-label="{t('lesson-watch')}: {t('lesson-table', { number: index + 1 })}"
      >
        <img src={art.watch} alt="" />{t("lesson-watch")}
      </a>
    {:else}
      <span class="caption-text">{t("lesson-table-over")}</span>
    {/if}
  {/snippet}
  {#snippet seats(table)}
    {#each table.seats as seat, number (number)}
      <LiveSeat
        {seat}
        {number}
        spot={seat.pupil ? `pupil:${seat.pupil}` : `robot:${table.id}:${number}`}
        live={table.status === "playing" && lesson.status !== "paused"}
        shared={partyOf(seat.pupil).length > 1}
        selected={isSelected(seat)}
        lit={isMoveTarget(table, seat)}
        onclick={movable && (seat.pupil || selected.length) ? () => tap(table, seat) : undefined}
      />
    {/each}
  {/snippet}
</TableGrid>

{#if movable && waiting.length}
  <div class="buttons" data-waiting>
    <span class="caption-text">{t("lesson-next-game")}</span>
    {#each waiting as { id, name } (id)}
      <button class="button" data-spot="pupil:{id}" onclick={() => (selectedId = id)}>
        {name}
      </button>
    {/each}
  </div>
{/if}

{#if asked}
  {const { pupil, to, names } = $derived(asked)}
  <ConfirmSheet
    textId="lesson-interrupt"
    variables={{ names: formatList(names), count: names.length }}
    act={() => move(pupil, to)}
    onclose={() => (asked = null)}
  />
{/if}

{#if selected.length}
  <MovePupilBar
    party={selected}
    promptId="lesson-move.live"
    error={moving.error}
    onnew={() => moveOrAsk({})}
    oncancel={() => (selectedId = null)}
  />
{:else if movable}
  <p class="caption-text">{t("lesson-move")}</p>
{/if}

<style>
  a {
    gap: 4px;
    min-height: 44px;
    font-size: 0.875rem;
  }

  img {
    width: 1.3em;
  }

  div {
    align-items: center;
  }
</style>
