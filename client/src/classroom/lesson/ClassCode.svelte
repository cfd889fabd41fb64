<!-- Shows a class's code in two halves, which a child can keep in mind. -->
<script lang="ts">
  let { code }: { code: string } = $props();
</script>

<!-- With large text, the halves go on two lines. -->
<strong data-code>{code.slice(0, 4)} {code.slice(4)}</strong>

<style>
  strong {
    color: var(--leaf-dark);
    font-size: var(--code, 1em);
    line-height: 1;
    overflow-wrap: anywhere;
  }
</style>
