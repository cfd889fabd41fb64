<!-- Gives one pupil a goal or help of their own, or returns them to the class's. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import GoalFields from "../../learning/goals/GoalFields.svelte";
  import { goalText } from "../../learning/goals/texts";
  import HelpPicker from "../../learning/tutor/HelpPicker.svelte";
  import type { PupilOnBoard } from "../../net/types";
  import Choice from "../../ui/forms/Choice.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import type { ClassSettings } from "./classSettings.svelte";
  import TeacherForm from "./TeacherForm.svelte";

  interface Props {
    pupil: PupilOnBoard;
    settings: ClassSettings;
    onclose: () => void;
  }

  let { pupil, settings, onclose }: Props = $props();

  const saved = untrack(() => settings.ownGoal(pupil.id));

  let hasGoal = $state(saved.goal !== null);
  let hasHelp = $state(saved.help !== null);
  let goal = $state.raw(saved.goal ?? untrack(() => settings.goal));
  let help = $state(saved.help ?? "show");

  const send = () =>
    settings.setOwnGoal(pupil.id, hasGoal ? goal : null, hasHelp ? help : null).then(onclose);
</script>

<Sheet title={pupil.full_name} {onclose}>
  <TeacherForm name="save-goal" action={t("teacher-save")} {send}>
    <Choice
      name="own-help"
      title={t("help-level")}
      values={[false, true]}
      bind:value={hasHelp}
      hint={t(hasHelp ? "teacher-own-help.own-hint" : "teacher-own-help.class-hint")}
    >
      {#snippet label(isOwn)}{t(
          isOwn ? "teacher-own-help.own" : "teacher-own-help.class",
        )}{/snippet}
    </Choice>
    {#if hasHelp}<HelpPicker value={help} onchange={(chosen) => (help = chosen)} />{/if}
    <Choice
      name="own-goal"
      title={t("goal")}
      values={[false, true]}
      bind:value={hasGoal}
      hint={hasGoal ? t("teacher-own-goal.own-hint") : goalText(settings.goal)}
    >
      {#snippet label(isOwn)}{t(
          isOwn ? "teacher-own-goal.own" : "teacher-own-goal.class",
        )}{/snippet}
    </Choice>
    {#if hasGoal}<GoalFields bind:goal />{/if}
  </TeacherForm>
</Sheet>
