<script lang="ts">
  let props: { code: string } = $props();
</script>

{JSON.stringify(props)}
