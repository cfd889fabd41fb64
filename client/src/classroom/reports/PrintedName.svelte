<!-- Heads a pupil's printed page. A long name is set smaller, and never cut. It is sized in em. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { PupilProgress } from "../../net/types";
  import ProfileAvatar from "../../ui/ProfileAvatar.svelte";

  interface Props {
    pupil: Pick<PupilProgress, "avatar" | "full_name">;
    /** Goes to the right of the name. */
    children: Snippet;
  }

  let { pupil, children }: Props = $props();

  const LONG_NAME = 44;
</script>

<div class="h-stack">
  <ProfileAvatar avatar={pupil.avatar} />
  <h2 class={{ long: pupil.full_name.length > LONG_NAME }}>{pupil.full_name}</h2>
  {@render children()}
</div>

<style>
  div {
    --avatar: 3.6em;
    gap: 0.8em;
  }

  h2 {
    flex: 1;
    font-size: 1.6em;
    overflow-wrap: anywhere;
  }

  .long {
    font-size: 1em;
  }
</style>
