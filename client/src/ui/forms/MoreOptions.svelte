<!-- Folds away the options that few need. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import Icon from "../Icon.svelte";

  let { label, children }: { label?: string; children: Snippet } = $props();
</script>

<details>
  <summary data-spot="more-options">{label ?? t("more-options")}<Icon name="down" /></summary>
  <div class="flex-column">{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: 4px;
    width: fit-content;
    min-height: 44px;
    color: var(--leaf-dark);
    font-weight: 800;
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary :global(svg) {
    transform: scaleY(-1);
  }

  div {
    gap: 8px;
    padding-bottom: 8px;
  }
</style>
