<!-- Shows a child's garden, with buttons for today's round and a game. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { links, route } from "../../browser/route.svelte";
  import { refreshHomework, withHomework } from "../../device/homework.svelte";
  import type { StoredProfile } from "../../device/profiles.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import Alert from "../../ui/forms/Alert.svelte";
  import Backdrop from "../../ui/page/Backdrop.svelte";
  import BackLink from "../../ui/page/BackLink.svelte";
  import LanguageSwitch from "../../ui/page/LanguageSwitch.svelte";
  import ProfileAvatar from "../../ui/ProfileAvatar.svelte";
  import { errorText } from "../../ui/refusals";
  import { gardenSummary } from "../progress/facts";
  import Garden from "../progress/Garden.svelte";
  import CertificatesPage from "../rewards/CertificatesPage.svelte";
  import GardenRewards from "../rewards/GardenRewards.svelte";
  import { RewardsState } from "../rewards/rewards.svelte";
  import { canChangeProfiles } from "./canChange";
  import EditProfileSheet from "./EditProfileSheet.svelte";
  import PlayButtons from "./PlayButtons.svelte";
  import ProgressLoader from "./ProgressLoader.svelte";

  interface Props {
    profile: StoredProfile;
    /** A sign-out button. It is given for a pupil at school. */
    signOut?: Snippet;
  }

  let { profile, signOut }: Props = $props();

  let editing = $state(false);

  // The page is made anew for another profile, and a rename must not empty its lawn.
  // svelte-ignore state_referenced_locally
  const loader = new RewardsState(profile);
  const rewards = $derived(loader.current);

  const isPupil = $derived(!!signOut || !!profile.pupil);

  onMount(() => {
    void loader.load();
    if (isPupil) void refreshHomework(profile);
  });
</script>

{#if route().name === "certificates" && rewards?.certificates.length}
  <CertificatesPage {profile} certificates={rewards.certificates} />
{:else if route().name === "certificates" && !rewards && !loader.error}
  <Backdrop />
{:else}
  <ProgressLoader {profile}>
    {#snippet children(progress)}
      {const today = $derived(withHomework(profile, progress.today))}
      <Backdrop />
      <div class="page flex-column">
        <nav>
          <BackLink
            href={signOut ? links.school() : links.home}
            label={t(signOut ? "my-class" : "home")}
            spot="home"
          />
          {#if signOut}
            {@render signOut()}
          {:else}
            <a class="button small" href={links.grownUps(profile.id)} data-spot="grown-ups">
              {t("grown-ups")}
            </a>
          {/if}
          <LanguageSwitch />
        </nav>
        <main>
          <header class="surface">
            {#if isPupil || !canChangeProfiles()}
              <div class="face"><ProfileAvatar avatar={profile.avatar} /></div>
            {:else}
              <button
                class="face"
                data-spot="edit"
                aria-label={t("edit-profile")}
                onclick={() => (editing = true)}
              >
                <ProfileAvatar avatar={profile.avatar} />
              </button>
            {/if}
            <h1 class="truncate">{profile.name}</h1>
            <p data-news>{gardenSummary(progress)}</p>
          </header>
          <div class="beds"><Garden {progress} /></div>
          <div class="rewards v-stack">
            {#if rewards}
              <GardenRewards id={profile.id} {rewards} {loader} />
            {:else if loader.error}
              <Alert text={errorText(loader.error)} />
            {/if}
          </div>
          <div class="actions">
            <PlayButtons id={profile.id} todayOnly={!!signOut} done={today.done >= today.target} />
          </div>
        </main>
      </div>
    {/snippet}
  </ProgressLoader>
{/if}

{#if editing}<EditProfileSheet {profile} onclose={() => (editing = false)} />{/if}

<style>
  .page {
    gap: 6px;
    min-height: var(--screen-height);
    padding-block: 6px 8px;
  }

  nav {
    display: flex;
    gap: 6px;
    padding-inline: 8px;
    font-size: 0.9375rem;
  }

  nav > :global(:first-child) {
    margin-right: auto;
  }

  main {
    display: grid;
    flex: 1;
    grid-template: auto auto 1fr auto / 100%;
    gap: 8px;
    width: calc(100% - 16px);
    max-width: 34rem;
    margin-inline: auto;
  }

  .rewards {
    align-content: start;
    gap: 6px;
  }

  .actions {
    position: sticky;
    bottom: 8px;
  }

  header {
    --avatar: 54px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 10px;
    padding: 6px 12px 6px 6px;
  }

  .face {
    grid-row: span 2;
    border-radius: 50%;
  }

  h1 {
    color: var(--leaf-dark);
    font-size: 1.35rem;
  }

  p {
    font-size: 0.9375rem;
    line-height: 1.1;
  }

  @media (min-width: 1000px) {
    .page {
      padding: 20px 12px;
    }

    main {
      flex: none;
      grid-template: auto auto 1fr / minmax(0, 1fr) 26rem;
      gap: 16px 24px;
      max-width: 72rem;
      margin-block: auto;
    }

    .beds {
      grid-area: 1 / 1 / span 3;
    }

    .actions {
      position: static;
      grid-area: 2 / 2;
    }

    header {
      --avatar: 88px;
      padding: 14px;
    }

    h1 {
      font-size: 2rem;
    }

    p {
      font-size: 1.1rem;
    }
  }
</style>
