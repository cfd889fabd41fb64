<!-- Shows the tables in play. Tapping a pupil and then a seat moves or swaps that pupil. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { movePupil } from "../../net/classroomApi";
  import type { ClassBoard, LessonOnBoard, SeatOnBoard, TableOnBoard } from "../../net/types";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import type { ClassFeed } from "../teacher/classFeed.svelte";
  import LiveSeat from "./LiveSeat.svelte";
  import MovePupilBar from "./MovePupilBar.svelte";
  import { partiesOf } from "./seating";
  import TableGrid from "./TableGrid.svelte";

  let { board, lesson, feed }: { board: ClassBoard; lesson: LessonOnBoard; feed: ClassFeed } =
    $props();

  const moving = new AsyncAction();

  let selectedId = $state<string | null>(null);

  const parties = $derived(partiesOf(board.pupils));
  const movable = $derived(lesson.status !== "finishing");
  const selected = $derived(movable ? partyOf(selectedId) : []);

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

  function move(to: { table?: string; swap_with?: string }) {
    void moving.run(async () => {
      await feed.change(movePupil, selected[0].id, to);
      selectedId = null;
    });
  }

  function tap(table: TableOnBoard, seat: SeatOnBoard) {
    if (isSelected(seat)) selectedId = null;
    else if (!selected.length || table.status === "over" || table.seats.some(isSelected)) {
      selectedId = seat.pupil;
    } else move(seat.pupil ? { swap_with: seat.pupil } : { table: table.id });
  }
</script>

<TableGrid {lesson}>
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

{#if selected.length}
  <MovePupilBar
    party={selected}
    promptId="lesson-move.live"
    error={moving.error}
    onnew={() => move({})}
    oncancel={() => (selectedId = null)}
  />
{:else if movable}
  <p class="caption-text">{t("lesson-move")}</p>
{/if}
