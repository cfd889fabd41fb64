<!-- A pupil's garden or warm-up. The rest of a profile's pages are the teacher's business. -->
<script lang="ts">
  import { coverOf } from "../../games/registry";
  import GardenPage from "../../learning/profiles/GardenPage.svelte";
  import "../../learning/profiles/texts";
  import WarmUpPage from "../../learning/tutor/WarmUpPage.svelte";
  import { links, type Route } from "../../shell/route.svelte";
  import SignOut from "./SignOut.svelte";
  import { pupilOf } from "./tablet.svelte";

  let { route }: { route: Route } = $props();

  const pupil = $derived(pupilOf(route.profile));
  const cover = $derived(coverOf(route.name));
</script>

{#if pupil && route.page === "warmUp" && cover?.tutor}
  <WarmUpPage profile={pupil} {cover} tables={route.tables} back={links.garden(pupil.id)} />
{:else if pupil}
  <GardenPage profile={pupil}>
    {#snippet signOut()}<SignOut {pupil} />{/snippet}
  </GardenPage>
{/if}
