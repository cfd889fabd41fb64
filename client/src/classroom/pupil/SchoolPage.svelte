<script lang="ts">
  let { code }: { code: string } = $props();
</script>

<p>{code}</p>
