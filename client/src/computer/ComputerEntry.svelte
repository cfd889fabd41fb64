<!-- The first page's link to the controls, on the server's own computer only. -->
<script lang="ts">
  import { links } from "../browser/route.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { isLoopbackPage, refreshNetwork } from "../net/network.svelte";
  import { isOwnComputer } from "../net/ownComputer";

  $effect(() => {
    if (isLoopbackPage()) void refreshNetwork();
  });
</script>

{#if isOwnComputer()}
  <a class="h-stack" href={links.computer} data-spot="this-computer">{t("this-computer")}</a>
{/if}
