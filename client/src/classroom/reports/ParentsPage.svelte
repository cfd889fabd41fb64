<script lang="ts">
  let props: { id: string; pupil: string | null } = $props();
</script>

{JSON.stringify(props)}
