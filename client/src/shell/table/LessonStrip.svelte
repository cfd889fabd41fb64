<!-- Under the bar at a lesson's table: word of the last round, and each pupil's way out. -->
<script lang="ts">
  import art from "pictures:./art";
  import SignOuts from "../../classroom/pupil/SignOuts.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit }: { visit: Visit } = $props();

  const last = $derived(visit.table.last_round && visit.table.status === "playing");
</script>

{#if last || visit.held.length}
  <div>
    {#if last}<p role="alert" data-last-round>
        <img src={art.bell} alt="" />{t("last-round")}
      </p>{/if}
    {#if visit.held.length}<SignOuts />{/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 2px 6px;
    padding: 2px 6px;
    background: var(--cream);
  }

  p {
    display: flex;
    flex: auto;
    align-items: center;
    gap: 0.3em;
    font-size: clamp(0.9375rem, 2.6vw, 1.25rem);
    font-weight: 900;
  }

  img {
    width: 1.5em;
  }
</style>
