<!-- Tells whoever is still looking at the old table that a new one is waiting. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import Banner from "./Banner.svelte";
  import { joinRematch } from "./rematch";
  import type { Visit } from "./visit.svelte";

  let { visit }: { visit: Visit } = $props();

  const { table, held } = $derived(visit);
</script>

{#if table.rematch}
  <Banner text={t("rematch.waiting")}>
    <button
      class="button primary"
      data-spot="rematch"
      onclick={() => visit.attempt(joinRematch(table, held))}
    >
      {t(held.length ? "rematch.join" : "rematch.watch")}
    </button>
  </Banner>
{/if}
