<!-- Lets a grown-up change a child's goal, and whether the child picks among pictures. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { withProfileToken } from "../../device/profiles.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { setGoal, setSettings } from "../../net/api";
  import type { HeldProfile, Progress } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import GoalFields from "./GoalFields.svelte";
  import Toggle from "./Toggle.svelte";

  interface Props {
    profile: HeldProfile;
    progress: Progress;
    onchanged: () => void;
    onclose: () => void;
  }

  let { profile, progress, onchanged, onclose }: Props = $props();

  let goal = $state.raw(untrack(() => progress.goal));
  let choices = $state(untrack(() => progress.settings.choices));

  const request = new AsyncAction();

  async function save(token: string) {
    try {
      await setGoal(token, goal);
      if (choices !== progress.settings.choices) await setSettings(token, { choices });
      onclose();
    } finally {
      onchanged(); // a change whose reply was lost may have been made
    }
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void request.run(() => withProfileToken(profile, save));
  }
</script>

<Sheet title={t("goal")} {onclose}>
  <form class="v-stack" {onsubmit}>
    <GoalFields bind:goal />
    <div>
      <Toggle name="choices" label={t("goal-choices")} bind:on={choices} />
      <p class="caption-text">{t("goal-choices.about")}</p>
    </div>
    {#if request.error}<Alert text={request.error} />{/if}
    <button class="button primary large" data-spot="save-goal" disabled={request.busy}>
      {t("goal-change.go")}
    </button>
    <p class="caption-text">{t("goal-change.safe")}</p>
  </form>
</Sheet>
