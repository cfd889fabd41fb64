<!-- Says that home cards need a server that homes can reach, and warns if this one is not. -->
<script lang="ts">
  import type { ServerAddress } from "../../codes/serverAddress.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { isPrivateAddress } from "./reach";
  import "./texts";

  let { serverAddress }: { serverAddress: ServerAddress } = $props();

  const isPrivate = $derived(isPrivateAddress(serverAddress.url));
</script>

{#if serverAddress.known}
  <p class={{ warning: isPrivate }} data-reach={isPrivate ? "private" : "unknown"}>
    {t(isPrivate ? "home-reach.private" : "home-reach", { address: serverAddress.displayed })}
  </p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }

  .warning {
    padding: 8px 12px;
    border: 2px solid var(--sun-dark);
    border-radius: var(--radius);
    background: var(--sun-light);
    font-weight: 800;
  }
</style>
