<!-- The fields of a whole goal: its facts, how quick an answer must be, and its date. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { Goal } from "../../net/types";
  import GoalPicker from "./GoalPicker.svelte";
  import NumberSelect from "./NumberSelect.svelte";
  import { range } from "./presets";

  let { goal = $bindable() }: { goal: Goal } = $props();

  const setDate = (by: string) => (goal = { ...goal, by: by || null });
</script>

<GoalPicker bind:goal />
<div>
  <NumberSelect
    name="seconds"
    label={t("goal-seconds")}
    values={range(2, 30)}
    text={(seconds) => t("goal-seconds.value", { seconds })}
    bind:value={() => goal.seconds, (seconds) => (goal = { ...goal, seconds })}
  />
  <p class="caption-text">{t("goal-seconds.about")}</p>
</div>
<div>
  <label class="h-stack">
    {t("goal-by")}
    <input
      class="field"
      type="date"
      min="2000-01-01"
      max="2999-12-31"
      data-spot="by"
      bind:value={() => goal.by ?? "", setDate}
    />
  </label>
  {#if goal.by}
    <button type="button" class="text-button" data-spot="no-date" onclick={() => setDate("")}>
      {t("goal-by.clear")}
    </button>
  {/if}
</div>

<style>
  label {
    justify-content: space-between;
    gap: 8px;
    font-weight: 800;
  }

  input {
    flex: none;
    width: 10.5em;
  }

  .text-button {
    margin-left: auto;
  }
</style>
