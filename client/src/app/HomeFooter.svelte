<!-- The foot of the first page: what works here, and the links that few need. -->
<script lang="ts">
  import { links } from "../browser/route.svelte";
  import ComputerEntry from "../computer/ComputerEntry.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { hasServer } from "../net/host";
  import HostNote from "../offline/HostNote.svelte";

  let { childId }: { childId?: string } = $props();
</script>

<HostNote />
<footer>
  <a class="h-stack" href={links.pastGames(childId)} data-spot="past-games">{t("past-games")}</a>
  {#if hasServer()}
    <a class="h-stack" href={links.teacher} data-spot="for-teachers">{t("for-teachers")}</a>
  {/if}
  <a class="h-stack" href={links.about} data-spot="about">{t("about")}</a>
  <ComputerEntry />
</footer>

<style>
  footer {
    display: flex;
    padding-inline: 6px;
    border-radius: var(--radius-large);
    background: var(--paper);
  }

  footer > :global(a) {
    min-height: 44px;
    padding-inline: min(10px, 2vw);
    font-size: min(0.9375rem, 3.7vw);
    font-weight: 700;
  }
</style>
