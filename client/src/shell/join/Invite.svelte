<!-- The ways to a table. None holds a token, so none gives away a seat. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { tableCode } from "../../net/lobby";
  import { links } from "../route.svelte";
  import CopyLink from "./CopyLink.svelte";
  import { Reach } from "./reach.svelte";
  import Ticket from "./Ticket.svelte";

  /** A TV is read from afar, and has nowhere to paste a link. */
  let { id, tv = false }: { id: string; tv?: boolean } = $props();

  const reach = new Reach();
</script>

<div>
  <Ticket {reach} large={tv} ask={() => tableCode(id)} page={() => links.table(id)} />
  {#if reach.known && !tv}<CopyLink
      label={t("table-link")}
      url={reach.address + links.table(id)}
    />{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
  }
</style>
