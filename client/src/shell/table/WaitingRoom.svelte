<script lang="ts">
  import type { GameCover } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import { listGames, refusalOf, type PersonOrder } from "../../net/api";
  import { seatBot } from "../../net/lobby";
  import type { Refusal } from "../../net/protocol";
  import Icon from "../../ui/Icon.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import Alert from "../Alert.svelte";
  import Gathering from "../join/Gathering.svelte";
  import Invite from "../join/Invite.svelte";
  import SitDown from "../join/SitDown.svelte";
  import TvRoom from "../join/TvRoom.svelte";
  import Page from "../Page.svelte";
  import { isOpen } from "../players";
  import { inWords } from "../refusals";
  import { route } from "../route.svelte";
  import Hands from "../setup/Hands.svelte";
  import { usualLevel } from "../setup/levels";
  import type { Visit } from "./visit.svelte";

  let { visit, cover }: { visit: Visit; cover: GameCover } = $props();

  let watching = $state(false);
  let seatingGuest = $state(false);
  let refusal = $state.raw<Refusal | null>(null);

  const { id, seats } = $derived(visit.table);
  const held = $derived(visit.held);

  async function sit(person: PersonOrder) {
    await visit.sitDown(person);
    seatingGuest = false;
  }

  async function giveToBot(seat: number) {
    refusal = null;
    try {
      const levels = (await listGames()).find(({ name }) => name === cover.name)?.bots ?? [];
      await seatBot(id, seat, usualLevel(levels), held[0].token);
    } catch (error) {
      // After a double tap the seat is taken, and the room shows by whom.
      if (refusalOf(error).code !== "seat_taken") refusal = refusalOf(error);
    }
  }
</script>

{#if route().page === "tv"}
  <TvRoom table={visit.table} {cover} />
{:else}
  <Page title={t(`${cover.name}-title`)} picture={cover.picture}>
    <Gathering
      {seats}
      own={held.map(({ seat }) => seat)}
      onbot={held.length ? giveToBot : undefined}
    />
    {#if refusal}<Alert text={inWords(refusal)} />{/if}

    {#if held.length === 0 && !watching}
      <h2>{t("invited")}</h2>
      <SitDown table={visit.table} {held} onsit={sit} />
      <button class="button" data-spot="watch" onclick={() => (watching = true)}>
        {t("just-watch")}
      </button>
    {:else}
      <h2 aria-live="polite">{t("waiting-for", { count: seats.filter(isOpen).length })}</h2>
      <Invite {id} />
      {#if held.length}
        <button class="button" data-spot="seat-another" onclick={() => (seatingGuest = true)}>
          <Icon name="plus" />{t("seat-another")}
        </button>
      {:else}
        <button class="button" onclick={() => (watching = false)}>{t("join")}</button>
      {/if}
    {/if}
  </Page>
{/if}

{#if seatingGuest}
  <Sheet title={t("seat-another")} onclose={() => (seatingGuest = false)}>
    <SitDown table={visit.table} {held} onsit={sit}>
      <Hands bind:open={() => visit.openHands, (open) => (visit.openHands = open)} />
    </SitDown>
  </Sheet>
{/if}

<style>
  h2 {
    font-size: 1.2rem;
    text-align: center;
  }
</style>
