<!-- Shows how much of one homework each pupil has done, with a tick for doing it on paper. -->
<script lang="ts">
  import { dateLocale, t } from "../../i18n/i18n.svelte";
  import { homeworkTables } from "../../learning/homework/wording";
  import type { CardInUse, HomeworkInfo, PupilWork } from "../../net/types";
  import Checkbox from "../../ui/forms/Checkbox.svelte";
  import Icon from "../../ui/Icon.svelte";

  interface Props {
    homework: HomeworkInfo;
    rows: PupilWork[];
    /** None are given where they no longer matter. */
    cards: CardInUse[];
    onpaper: (pupil: PupilWork) => void;
  }

  let { homework, rows, cards, onpaper }: Props = $props();

  const dayText = (day: string) =>
    new Date(`${day}T12:00`).toLocaleDateString(dateLocale(), { weekday: "short" });

  /** In a class that works on paper, nobody lacks a card. */
  const usesCards = $derived(cards.some(({ devices }) => devices));

  const remarks = ({ id, tables, days_done }: PupilWork) =>
    [
      days_done.map(dayText).join(", "),
      String(tables) !== String(homework.tables) && homeworkTables(tables),
      usesCards &&
        cards.some((card) => card.id === id && !card.devices) &&
        t("homework-row.no-card"),
    ].filter(Boolean);
</script>

<ul>
  {#each rows as row (row.id)}
    <li class="h-stack" data-work={row.id} data-done={row.done}>
      <span class="days centered">
        {#if row.done}
          <Icon name="check" /><span class="sr-only">{t("homework-row.done")}</span>
        {:else}
          {t("homework-row.days", { done: row.days_done.length, days: row.days })}
        {/if}
      </span>
      <p>
        <b>{row.full_name}</b>
        <span class="caption-text">{remarks(row).join(" · ")}</span>
      </p>
      <Checkbox
        name="paper:{row.id}"
        text={t("homework-row.paper")}
        on={row.on_paper}
        onclick={() => onpaper(row)}
      />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
    column-gap: 24px;
  }

  li {
    gap: 8px;
    padding-block: 2px;
    border-top: 2px solid var(--cream);
  }

  .days {
    flex: none;
    min-width: 3.6rem;
    height: 2rem;
    padding-inline: 4px;
    border-radius: var(--radius);
    background: var(--cream);
    font-size: 0.9375rem;
    font-weight: 800;
  }

  [data-done="true"] .days {
    background: var(--leaf);
    color: #fff;
  }

  p {
    display: grid;
    flex: 1;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
