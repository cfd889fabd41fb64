<script lang="ts">
  let { id }: { token: string; id: string } = $props();
</script>

<p>{id}</p>
