<!-- Picks homework's tables, days and last day, and says it back as a sentence. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import NumberSelect from "../../learning/goals/NumberSelect.svelte";
  import { range } from "../../learning/goals/presets";
  import TablePicker from "../../learning/goals/TablePicker.svelte";
  import { dateText } from "../../learning/progress/report";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import type { Draft } from "./suggestion";
  import { homeworkText } from "./texts";

  interface Props {
    start: Draft;
    today: string;
    isNew: boolean;
    save: (draft: Draft) => Promise<void>;
  }

  let { start, today, isNew, save }: Props = $props();

  const MOST_DAYS = 14;

  let draft = $state(untrack(() => ({ ...start })));
  /** The first table that is tapped replaces the suggested one. */
  let isSuggested = untrack(() => isNew);

  const request = new AsyncAction();

  function pick(tables: number[]) {
    const added = tables.filter((table) => !draft.tables.includes(table));
    draft.tables = isSuggested && added.length ? added : tables;
    isSuggested = false;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void request.run(() => save(draft));
  }
</script>

<form class="v-stack" {onsubmit}>
  <TablePicker bind:tables={() => draft.tables, pick} />
  <div class="when flex-wrap">
    <NumberSelect
      name="days"
      label={t("homework-form.days")}
      values={range(1, Math.max(MOST_DAYS, start.days))}
      bind:value={draft.days}
    />
    <label class="h-stack">
      {t("homework-form.last-day")}
      <input class="field" type="date" data-spot="last-day" required bind:value={draft.last_day} />
    </label>
  </div>
  {#if draft.last_day}
    <p aria-live="polite">
      <b data-draft>{homeworkText(draft, today)}</b>
      {#if draft.first_day > today}{t("homework-begins", { date: dateText(draft.first_day) })}{/if}
    </p>
  {/if}
  {#if request.error}<Alert text={request.error} />{/if}
  <button class="button primary" data-spot="set-homework" disabled={request.busy}>
    {t(isNew ? "homework-form.set" : "homework-form.save")}
  </button>
  <p class="caption-text">{t("homework-form.rule")}</p>
</form>

<style>
  .when {
    gap: 8px 24px;
  }

  label {
    gap: 8px;
    font-weight: 800;
  }

  input {
    width: auto;
  }

  b {
    display: block;
    color: var(--leaf-dark);
    font-size: 1.15rem;
  }
</style>
