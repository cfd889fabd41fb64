<!-- Moves a pupil to another class. If its goal is another, the pupil may keep the present one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { goalText } from "../../learning/goals/texts";
  import Toggle from "../../learning/goals/Toggle.svelte";
  import { getClassGoal, transferPupil } from "../../net/classroomApi";
  import type { PupilOnBoard } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { errorText } from "../../ui/refusals";
  import Sheet from "../../ui/Sheet.svelte";
  import type { ClassFeed } from "./classFeed.svelte";
  import type { ClassSettings } from "./classSettings.svelte";
  import { asTeacher } from "./session.svelte";
  import TeacherForm from "./TeacherForm.svelte";

  interface Props {
    pupil: PupilOnBoard;
    feed: ClassFeed;
    settings: ClassSettings;
    onclose: () => void;
  }

  let { pupil, feed, settings, onclose }: Props = $props();

  let to = $state(untrack(() => settings.otherClasses[0]?.id));
  let keep_goal = $state(false);

  const send = () => feed.change(transferPupil, pupil.id, { to, keep_goal }).then(onclose);
</script>

<Sheet title={t("teacher-transfer.title", { name: pupil.full_name })} {onclose}>
  {#if to}
    <TeacherForm name="save-transfer" action={t("teacher-transfer.go")} {send}>
      <label>
        <b>{t("teacher-transfer.to")}</b>
        <select class="field" data-spot="to" bind:value={to} onchange={() => (keep_goal = false)}>
          {#each settings.otherClasses as { id, name, shared_by } (id)}
            <option value={id}>{shared_by ? `${name} (${shared_by})` : name}</option>
          {/each}
        </select>
      </label>
      <p>{t("teacher-transfer.about")}</p>
      {#if settings.ownGoal(pupil.id).goal}
        <p class="caption-text">{t("teacher-transfer.own-goal")}</p>
      {:else}
        {#await asTeacher(getClassGoal, to) then goal}
          {#if goalText(goal) !== goalText(settings.goal)}
            <div>
              <Toggle name="keep-goal" label={t("teacher-transfer.keep")} bind:on={keep_goal} />
              <p class="caption-text">
                {t("teacher-transfer.goal", { goal: goalText(keep_goal ? settings.goal : goal) })}
              </p>
            </div>
          {/if}
        {:catch error}
          <Alert text={errorText(error)} />
        {/await}
      {/if}
    </TeacherForm>
  {:else}
    <p>{t("teacher-transfer.nowhere")}</p>
  {/if}
</Sheet>
