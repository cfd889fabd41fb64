<!-- Gives a code for a garden whose device and recovery card are both lost. -->
<script lang="ts">
  import { links } from "../browser/route.svelte";
  import TransferCode from "../codes/TransferCode.svelte";
  import { dateLocale, t } from "../i18n/i18n.svelte";
  import { recoverProfile } from "../net/api";
  import { computerKey } from "../net/ownComputer";
  import type { ProfileEntry } from "../net/types";
  import ProfileAvatar from "../ui/ProfileAvatar.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Folded from "../ui/Folded.svelte";

  let { profiles }: { profiles: ProfileEntry[] } = $props();

  let chosen = $state.raw<ProfileEntry | null>(null);

  const dateOf = ({ made }: ProfileEntry) =>
    new Date(`${made}T12:00`).toLocaleDateString(dateLocale(), { dateStyle: "medium" });
</script>

<Folded name="lost-garden" title={t("computer-garden")}>
  {#each profiles as profile (profile.id)}
    <div class="entry">
      <ProfileAvatar avatar={profile.avatar} />
      <p><b>{profile.name}</b><br />{dateOf(profile)}</p>
      <button class="button small" data-spot="garden-code" onclick={() => (chosen = profile)}>
        {t("computer-garden.go")}
      </button>
    </div>
  {/each}
</Folded>
{#if chosen}
  {const { id, name } = $derived(chosen)}
  <Sheet title={name} onclose={() => (chosen = null)}>
    <TransferCode
      fetchCode={() => recoverProfile(computerKey(), { profile: id })}
      page={links.claim}
      warning={t("computer-garden.warning")}
    />
  </Sheet>
{/if}

<style>
  .entry {
    --avatar: 40px;
  }
</style>
