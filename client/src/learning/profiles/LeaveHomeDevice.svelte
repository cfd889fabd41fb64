<!-- Lets a family take a pupil, whom a home card signed in, off this device. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { removeProfile } from "../../device/profiles.svelte";
  import { dropLostSeats } from "../../device/recentTables";
  import { t } from "../../i18n/i18n.svelte";
  import { leaveHomeDevice } from "../../net/classroomApi";
  import { hasServer } from "../../net/host";
  import type { HeldProfile } from "../../net/types";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";

  let { profile }: { profile: HeldProfile } = $props();

  let asking = $state(false);

  async function act() {
    await leaveHomeDevice(profile.token);
    await dropLostSeats();
    location.replace(links.home);
    removeProfile(profile);
  }
</script>

<p class="caption-text">{t("at-home.about")}</p>
{#if hasServer()}
  <button class="button" data-spot="take-off" onclick={() => (asking = true)}>
    {t("lost.take-off")}
  </button>
{/if}

{#if asking}
  {const variables = $derived({ name: profile.name })}
  <ConfirmSheet textId="leave-home" {variables} {act} onclose={() => (asking = false)} />
{/if}
