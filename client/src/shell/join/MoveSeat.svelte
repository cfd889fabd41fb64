<!-- Hands a seat to another device. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { HeldSeat } from "../../net/api";
  import { seatCode } from "../../net/lobby";
  import { links } from "../route.svelte";
  import MovingTicket from "./MovingTicket.svelte";

  let { id, held }: { id: string; held: HeldSeat } = $props();
</script>

{#key held.token}
  <MovingTicket ask={() => seatCode(id, held)} page={links.code} warning={t("seat-code-warning")} />
{/key}
