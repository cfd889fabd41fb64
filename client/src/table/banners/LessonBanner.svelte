<!-- At a lesson's table, tells of the last round and of seats, and lets each pupil sign out. -->
<script lang="ts">
  import art from "pictures:../art";
  import { pupils } from "../../classroom/pupil/pupils.svelte";
  import SignOutButtons from "../../classroom/pupil/SignOutButtons.svelte";
  import { formatList, t } from "../../i18n/i18n.svelte";
  import type { TableConnection } from "../state/tableConnection.svelte";
  import MovedBanner from "./MovedBanner.svelte";

  let { connection }: { connection: TableConnection } = $props();

  const { table, held } = $derived(connection.seating);
  const last = $derived(table.last_round && table.status === "playing");
  const waiting = $derived(
    held.length && !table.last_round ? pupils().filter((one) => one.table?.id !== table.id) : [],
  );
  const isCurrent = $derived(waiting.length < pupils().length);
</script>

{#if last || held.length}
  <div class="flex-wrap">
    {#if last}
      <p class="h-stack" role="alert" data-last-round>
        <img src={art.bell} alt="" />{t("last-round")}
      </p>
    {:else if waiting.length && isCurrent}
      <span class="caption-text" role="status" data-friend-waits>
        {t("friend-waits", { names: formatList(waiting.map(({ name }) => name)) })}
      </span>
    {/if}
    {#if held.length}<SignOutButtons />{/if}
  </div>
{/if}
<MovedBanner {connection} />

<style>
  div {
    align-items: center;
    justify-content: flex-end;
    gap: 2px 6px;
    padding: 2px 6px;
    background: var(--cream);
  }

  p {
    flex: auto;
    gap: 0.3em;
    font-size: clamp(0.9375rem, 2.6vw, 1.25rem);
    font-weight: 900;
  }

  span {
    flex: 1 1 12rem;
  }

  img {
    width: 1.5em;
  }
</style>
