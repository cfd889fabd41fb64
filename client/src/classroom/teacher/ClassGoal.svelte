<!-- Shows the tables that a class has been taught. A tap on one saves it; the rest is in a sheet. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import GoalFields from "../../learning/goals/GoalFields.svelte";
  import TablePicker from "../../learning/goals/TablePicker.svelte";
  import { goalText } from "../../learning/goals/texts";
  import type { Goal } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { errorText } from "../../ui/refusals";
  import Sheet from "../../ui/Sheet.svelte";
  import type { ClassSettings } from "./classSettings.svelte";
  import TeacherForm from "./TeacherForm.svelte";

  let { settings }: { settings: ClassSettings } = $props();

  let error = $state("");
  let draft = $state.raw<Goal | null>(null);

  const onclose = () => void (draft = null);

  function tick(tables: number[]) {
    error = "";
    settings.changeGoal({ tables }).catch((failure) => (error = errorText(failure)));
  }
</script>

<section class="panel" data-spot="class-goal">
  <TablePicker label={t("teacher-taught")} bind:tables={() => settings.goal.tables, tick} />
  {#if error}<Alert text={error} />{/if}
  <div class="flex-wrap">
    <p class="caption-text" aria-live="polite">
      {goalText(settings.goal)}
      {t("teacher-taught.about")}
    </p>
    <button class="text-button" data-spot="change-goal" onclick={() => (draft = settings.goal)}>
      {t("goal-change")}
    </button>
  </div>
</section>

{#if draft}
  {const goal = $derived(draft)}
  <Sheet title={t("teacher-class-goal")} {onclose}>
    <TeacherForm
      name="save-goal"
      action={t("teacher-save")}
      send={() => settings.changeGoal(goal).then(onclose)}
    >
      <GoalFields bind:goal={draft} />
      <p class="caption-text">{t("goal-change.safe")}</p>
    </TeacherForm>
  </Sheet>
{/if}

<style>
  div {
    align-items: center;
    justify-content: space-between;
    column-gap: 12px;
    margin-block: -4px -10px;
  }
</style>
