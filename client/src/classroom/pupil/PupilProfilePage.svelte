<!-- Shows a pupil's garden or daily round. On a device that also has their home card, they are
     the pages of home, which work offline. -->
<script lang="ts">
  import type { Route } from "../../browser/route.svelte";
  import { profileOf } from "../../device/profiles.svelte";
  import GardenPage from "../../learning/profiles/GardenPage.svelte";
  import ProfilePage from "../../learning/profiles/ProfilePage.svelte";
  import "../../learning/profiles/texts";
  import TodayPage from "../../learning/tutor/TodayPage.svelte";
  import { pupilOf } from "./pupils.svelte";
  import SignOutButton from "./SignOutButton.svelte";

  let { route }: { route: Route } = $props();

  const pupil = $derived(pupilOf(route.profile));
  const atHome = $derived(profileOf(route.profile));
</script>

{#if atHome && !atHome.lost}
  <ProfilePage {route} />
{:else if pupil && (route.page === "today" || route.page === "warmUp")}
  <TodayPage profile={pupil} {route} canPlay={false} isPupil />
{:else if pupil}
  <GardenPage profile={pupil}>
    {#snippet signOut()}<SignOutButton {pupil} />{/snippet}
  </GardenPage>
{/if}
