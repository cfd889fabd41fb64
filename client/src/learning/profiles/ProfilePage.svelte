<!-- Routes to the pages of one profile, or says why there is none to show. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Route } from "../../browser/route.svelte";
  import { profileOf, refreshProfile } from "../../device/profiles.svelte";
  import { hasServer } from "../../net/host";
  import CheckPage from "../checks/CheckPage.svelte";
  import TodayPage from "../tutor/TodayPage.svelte";
  import GardenPage from "./GardenPage.svelte";
  import GrownUpsPage from "./GrownUpsPage.svelte";
  import LostProfilePage from "./LostProfilePage.svelte";
  import RecoveryCardPage from "./RecoveryCardPage.svelte";
  import "./texts";

  let { route }: { route: Route } = $props();

  const profile = $derived(profileOf(route.profile));

  onMount(() => {
    if (profile) void refreshProfile(profile);
  });
</script>

{#if !profile || profile.lost}
  <LostProfilePage {profile} />
{:else if route.page === "today" || route.page === "warmUp"}
  <TodayPage {profile} {route} isPupil={profile.pupil} />
{:else if route.page === "grownUps"}
  <GrownUpsPage {profile} />
{:else if route.page === "check" && !profile.pupil}
  <CheckPage {profile} />
{:else if route.page === "card" && !profile.pupil && hasServer()}
  <RecoveryCardPage {profile} />
{:else}
  <GardenPage {profile} />
{/if}
