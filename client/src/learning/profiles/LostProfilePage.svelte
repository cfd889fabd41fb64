<!-- Explains that this device has lost a profile or never had it, and offers to bring it back. -->
<script lang="ts">
  import art from "pictures:../../ui/art";
  import { links } from "../../browser/route.svelte";
  import { removeProfile, type StoredProfile } from "../../device/profiles.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { hasServer, isSite } from "../../net/host";
  import { hasUnmerged } from "../../offline/copies";
  import Page from "../../ui/page/Page.svelte";
  import { avatarUrl } from "../../ui/players";

  let { profile }: { profile?: StoredProfile } = $props();

  function removeFromDevice(profile: StoredProfile) {
    location.replace(links.home);
    removeProfile(profile);
  }
</script>

<Page title={t("lost")} picture={profile ? avatarUrl(profile.avatar) : art.seedling}>
  {#if isSite}
    <p role="alert">{t("lost.in-browser")}</p>
    <a class="button primary large" href={links.newProfile} data-spot="new-profile">
      {t("open-garden")}
    </a>
  {:else if profile?.pupil}
    <p role="alert">{t("lost.card-ended")}</p>
  {:else}
    <p role="alert">{profile ? t("lost.why", { name: profile.name }) : t("lost.never")}</p>
  {/if}
  {#if hasServer()}
    <a
      class="button primary large"
      href={profile?.pupil ? links.atHome() : links.claim()}
      data-spot="claim"
    >
      {t(profile?.pupil ? "enter-code" : "lost.bring-back")}
    </a>
  {/if}
  {#if profile}
    <button class="button" data-spot="take-off" onclick={() => removeFromDevice(profile)}>
      {t("lost.take-off")}
    </button>
    {#if !isSite && !profile.pupil}
      {#await hasUnmerged(profile).catch(() => false) then unmerged}
        <small>{t(unmerged ? "not-merged.lost" : "lost.harmless")}</small>
      {/await}
    {/if}
  {/if}
</Page>

<style>
  p {
    overflow-wrap: anywhere;
  }

  small {
    color: var(--ink-soft);
  }
</style>
