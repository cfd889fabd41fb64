<!-- Says that a class is archived, and lets its owner bring it back. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import { teacherRefusalText } from "../../ui/refusals";
  import type { ClassSettings } from "./classSettings.svelte";

  let { settings }: { settings: ClassSettings } = $props();

  const request = new AsyncAction(teacherRefusalText);
  const bringBack = () => request.run(() => settings.setArchived(false));
</script>

<section class="panel" data-spot="archived">
  <h2>{t("teacher-archived")}</h2>
  <p>{t("teacher-archived.about")}</p>
  {#if settings.isOwner}
    <div class="buttons">
      <button class="button" data-spot="bring-back" disabled={request.busy} onclick={bringBack}>
        {t("teacher-archived.bring-back")}
      </button>
    </div>
  {/if}
  {#if request.error}<Alert text={request.error} />{/if}
</section>
