<script lang="ts">
  let props: { id: string } = $props();
</script>

{JSON.stringify(props)}
