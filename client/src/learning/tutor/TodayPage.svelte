<!-- Opens a child's round of questions: the day's, or a short one of chosen tables. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Route } from "../../browser/route.svelte";
  import { refreshHomework } from "../../device/homework.svelte";
  import { findManifest } from "../../games/registry";
  import type { HeldProfile } from "../../net/types";
  import Backdrop from "../../ui/page/Backdrop.svelte";
  import ProgressLoader from "../profiles/ProgressLoader.svelte";
  import RoundScreen from "./RoundScreen.svelte";

  interface Props {
    profile: HeldProfile;
    /** A warm-up's address also names a game, whose scenery is used. */
    route: Route;
    /** Whether the child may start a game. At school the teacher does that. */
    canPlay?: boolean;
    /** A pupil's day begins with their homework. */
    isPupil?: boolean;
  }

  let { profile, route, canPlay = true, isPupil = false }: Props = $props();

  const game = $derived(findManifest(route.name)?.tutor ? route.name : undefined);
  const refreshed = untrack(() => isPupil && refreshHomework(profile));
</script>

<ProgressLoader {profile}>
  {#snippet children(progress)}
    {#await refreshed}<Backdrop />{:then}
      <RoundScreen {profile} {progress} {game} tables={route.tables} {canPlay} />
    {/await}
  {/snippet}
</ProgressLoader>
