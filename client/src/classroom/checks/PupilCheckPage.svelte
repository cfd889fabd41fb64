<script lang="ts">
  let props: {} = $props();
</script>

{JSON.stringify(props)}
