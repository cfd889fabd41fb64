<!-- The way on, while a shared device shows the cards of someone who is not deciding. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import Banner from "./Banner.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit }: { visit: Visit } = $props();

  const { players, viewpoint } = $derived(visit);
  const { eyes, awaited, lingering } = $derived(viewpoint);
</script>

{#if eyes !== null}
  {const player = $derived(players[eyes])}
  {#if lingering}
    <Banner text={t("linger", { name: player.name })} {player} floating>
      <button
        class="button primary"
        data-spot="hide-cards"
        onclick={() => viewpoint.moveOn()}
        {@attach (button) => button.focus()}
      >
        {t("linger.done")}
      </button>
    </Banner>
  {:else if awaited !== null && awaited !== eyes}
    <Banner text={t("looking-at", { name: player.name })} {player} floating>
      <button class="button primary" data-spot="look-back" onclick={() => viewpoint.reconsider()}>
        {t("looking-at.back", { name: players[awaited].name })}
      </button>
    </Banner>
  {/if}
{/if}
