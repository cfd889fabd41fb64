<!-- Hands a seat to another device. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { HeldSeat } from "../../net/api";
  import { seatCode } from "../../net/lobby";
  import { links } from "../route.svelte";
  import { Reach } from "./reach.svelte";
  import Ticket from "./Ticket.svelte";

  let { id, held }: { id: string; held: HeldSeat } = $props();

  const reach = new Reach();
</script>

<div>
  {#key held.token}
    <Ticket {reach} ask={() => seatCode(id, held)} page={(code) => code && links.code(code)} />
  {/key}
  <p>{t("seat-code-warning")}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
  }

  p {
    color: var(--ink-soft);
    font-size: 0.875rem;
  }
</style>
