<!-- Tells pupils that they have been given another seat in a lesson. -->
<script lang="ts" module>
  interface Place {
    id: string;
    seat: number;
    name: string | null;
  }

  /** Where each token last sat in a lesson. Nothing of it is stored. */
  const lastPlaces: Record<string, Place | undefined> = {};
</script>

<script lang="ts">
  import { formatList, t } from "../../i18n/i18n.svelte";
  import { getTable } from "../../net/api";
  import type { TableConnection } from "../state/tableConnection.svelte";
  import Banner from "./Banner.svelte";

  let { connection }: { connection: TableConnection } = $props();

  let movedSeats = $state.raw<number[]>([]);

  const { table, held, players } = $derived(connection.seating);
  const moved = $derived(held.filter(({ seat }) => movedSeats.includes(seat)));

  /** A rematch and a new lesson leave the pupil's name at the old table, and a move does not. */
  async function noteIfMoved(from: Place, to: Place) {
    const old = await getTable(from.id).catch(() => null);
    if (old && ![from.name, to.name].includes(old.table.seats[from.seat].name))
      movedSeats = [...movedSeats, to.seat];
  }

  $effect(() => {
    for (const { seat, token } of held) {
      const [from, to] = [lastPlaces[token], { id: table.id, seat, name: table.seats[seat].name }];
      if (from?.id === to.id && from.seat === seat) continue;
      lastPlaces[token] = to;
      if (from) void noteIfMoved(from, to);
    }
  });
</script>

{#if moved.length}
  {const names = $derived(formatList(moved.map(({ seat }) => players[seat].name)))}
  <Banner text={t("moved", { names, count: moved.length })}>
    <button class="button primary" data-spot="moved" onclick={() => (movedSeats = [])}>
      {t("recap.done")}
    </button>
  </Banner>
{/if}
