<!-- Tells a pupil their homework, if they have any. It counts only days that are done. -->
<script lang="ts">
  import { childsDay } from "../../browser/childsDay";
  import { homeworkOf } from "../../device/homework.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { HeldProfile } from "../../net/types";
  import Icon from "../../ui/Icon.svelte";
  import { byDay, homeworkTables } from "./wording";

  let { profile }: { profile: HeldProfile } = $props();

  const homework = $derived(homeworkOf(profile));
</script>

{#if homework}
  {const { tables, days, daysDone, last_day, isDone, left } = $derived(homework)}
  <p class={["h-stack", { done: !left }]} data-homework>
    <Icon name={left ? "home" : "check"} />
    <span>
      <small>{t(left || isDone ? "own-homework" : "own-homework.today-done")}</small>
      {t(isDone ? "own-homework.done" : "own-homework.going", {
        tables: homeworkTables(tables),
        done: daysDone,
        days,
        by: byDay(last_day, childsDay()),
      })}
    </span>
  </p>
{/if}

<style>
  p {
    gap: 8px;
    padding: 4px 8px;
    border-radius: var(--radius);
    background: var(--sun-light);
    font-size: clamp(0.875rem, 2.4vmin, 1.1rem);
    font-weight: 800;
    line-height: 1.15;
    text-align: start;
  }

  .done {
    background: var(--leaf-light);
    color: var(--leaf-dark);
  }

  small {
    display: block;
    font-size: 0.8125rem;
    font-weight: 700;
  }
</style>
