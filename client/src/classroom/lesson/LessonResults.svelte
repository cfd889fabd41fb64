<!-- Ranks each table by the game's own score. The report is only linked, not shown. -->
<script lang="ts">
  import art from "pictures:./art";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { ClassBoard, LessonOnBoard, SeatOnBoard } from "../../net/types";
  import type { ClassFeed } from "../teacher/classFeed.svelte";
  import SignAllOutButton from "../teacher/SignAllOutButton.svelte";
  import TeacherLayout from "../teacher/TeacherLayout.svelte";
  import LessonButton from "./LessonButton.svelte";
  import SeatLine from "./SeatLine.svelte";
  import TableGrid from "./TableGrid.svelte";

  let { board, lesson, feed }: { board: ClassBoard; lesson: LessonOnBoard; feed: ClassFeed } =
    $props();

  const beats = (one: SeatOnBoard, other: SeatOnBoard) =>
    one.won === other.won ? one.score > other.score : one.won;

  /** Sorts the seats by place. Equal scores share a place. */
  const ranked = (seats: SeatOnBoard[]) =>
    seats
      .map((seat, number) => ({
        seat,
        number,
        place: 1 + seats.filter((other) => beats(other, seat)).length,
      }))
      .sort((a, b) => a.place - b.place);
</script>

<TeacherLayout
  title={board.name}
  back={{ href: links.class(board.id), label: t("teacher-open-class") }}
  wide
>
  <h2>{t("lesson-over")}</h2>
  <TableGrid {lesson}>
    {#snippet seats(table)}
      <ol>
        {#each ranked(table.seats) as { seat, number, place } (number)}
          <li class={["h-stack", { won: seat.won }]}>
            <span class="place">
              {#if seat.won}<img src={art.crown} alt={t("lesson-seat-won")} />{:else}{place}{/if}
            </span>
            <SeatLine {seat} {number} />
          </li>
        {/each}
      </ol>
    {/snippet}
  </TableGrid>
  <div class="buttons">
    <LessonButton id={board.id} text={t("lesson-another")} />
    <SignAllOutButton {board} {feed} />
    <a class="button" href={links.report(board.id)} data-spot="report">{t("teacher-to-report")}</a>
  </div>
  <p class="caption-text">{t("lesson-over.report")}</p>
</TeacherLayout>

<style>
  h2 {
    color: var(--leaf-dark);
    font-size: clamp(1.3rem, 3vw, 2.5rem);
  }

  h2,
  p {
    text-align: center;
  }

  li {
    --avatar: 2em;
    gap: 5px;
    min-height: 2.7em;
    padding-inline: 4px 6px;
    border-radius: var(--radius-small);
  }

  .won {
    background: var(--sun-light);
  }

  .place {
    flex: none;
    width: 1.3em;
    color: var(--ink-soft);
    text-align: center;
  }

  img {
    display: block;
  }

  .buttons {
    justify-content: center;
    margin-top: 8px;
  }
</style>
