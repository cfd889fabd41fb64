<!-- A way out for each pupil on the device. -->
<script lang="ts">
  import SignOut from "./SignOut.svelte";
  import { pupils } from "./tablet.svelte";
</script>

<div>
  {#each pupils() as pupil (pupil.id)}<SignOut {pupil} named />{/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    gap: 4px;
    min-width: 0;
    max-width: 100%;
  }
</style>
