<script lang="ts">
  let props: { id: string; lesson: string } = $props();
</script>

{JSON.stringify(props)}
