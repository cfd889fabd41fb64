<!-- Goes to another page, in place of this one. -->
<script lang="ts">
  import LoadingPage from "../../ui/page/LoadingPage.svelte";

  let { to }: { to: string } = $props();

  $effect(() => location.replace(to));
</script>

<LoadingPage />
