<!-- A table's menu, and the pages that its tiles open. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { knownClass, MAX_PUPILS_PER_DEVICE, pupils } from "../../classroom/pupil/pupils.svelte";
  import PupilSignIn from "../../classroom/pupil/PupilSignIn.svelte";
  import TableInvite from "../../codes/TableInvite.svelte";
  import TransferCode from "../../codes/TransferCode.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { HeldSeat } from "../../device/seats";
  import type { StandingChoice } from "../../device/standingChoices.svelte";
  import { issueSeatCode, requestStandIn } from "../../net/api";
  import { isDeviceTable } from "../../net/host";
  import HandsChoice from "../../setup/HandsChoice.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import type { TableConnection } from "../state/tableConnection.svelte";
  import HelpSettings from "./HelpSettings.svelte";
  import MenuTile from "./MenuTile.svelte";
  import Preferences from "./Preferences.svelte";
  import SeatPicker from "./SeatPicker.svelte";
  import StandingChoices from "./StandingChoices.svelte";

  interface Props {
    connection: TableConnection;
    /** Whether the game has levels of help. */
    tutored: boolean;
    /** The game's standing choices. */
    choices: StandingChoice[];
    /** Shows the result. It is given only once the game is over. */
    onresult?: () => void;
    onclose: () => void;
  }

  let { connection, tutored, choices, onresult, onclose }: Props = $props();

  type Page = "help-level" | "invite" | "tv" | "stand-in" | "move-seat" | "add-friend";

  let page = $state<Page | null>(null);
  /** The seat that is going to another device. */
  let moving = $state.raw<HeldSeat | null>(null);

  const { table, held, active, players, shared, openHands } = $derived(connection.seating);
  const offersHelp = $derived(tutored && held.length > 0 && !onresult && !table.lesson);
  const pupilsTable = $derived(table.lesson && held.length > 0);
  /** The class's code, while a friend can still join on this device. */
  const code = $derived(
    pupilsTable &&
      !table.last_round &&
      pupils().length < MAX_PUPILS_PER_DEVICE &&
      knownClass()?.code,
  );
  const title = $derived.by(() => {
    if (page === "move-seat" && !moving) return t("menu-move-seat.whose");
    if (page === "add-friend") return t("add-friend");
    return t(page ? `menu-${page}.title` : "menu");
  });

  function handToBot(own: HeldSeat) {
    void connection.reportFailure(requestStandIn(own.token, table.id, own.seat));
    onclose();
  }

  function lookAt({ seat }: HeldSeat) {
    connection.presenter.showSeat(seat);
    onclose();
  }

  function moveSeat() {
    page = "move-seat";
    if (!shared) moving = held[0];
  }

  // The code has been used, and the seat has gone.
  $effect(() => {
    if (moving && !held.some(({ token }) => token === moving?.token)) onclose();
  });
</script>

{#snippet pageTile(name: Page, textId = `menu-${name}`)}
  <MenuTile {name} text={t(textId)} onclick={() => (page = name)} />
{/snippet}

<!-- Each page is a sheet of its own, which takes the focus and is announced. -->
{#key page}
  <Sheet {title} {onclose}>
    <div class="v-stack">
      {#if page === "help-level"}
        <HelpSettings {connection} />
      {:else if page === "invite"}
        <TableInvite id={table.id} />
      {:else if page === "tv"}
        <a class="button primary" href={links.tv(table.id)} data-spot="tv-here">
          {t("menu-tv.here")}
        </a>
        <p>{t("menu-tv.hint")}</p>
        <TableInvite id={table.id} tv />
      {:else if page === "stand-in"}
        <SeatPicker name="stand-in" {title} seats={active} {players} onpick={handToBot} />
      {:else if page === "add-friend"}
        {#if code}<PupilSignIn {code} ondone={onclose} />{/if}
      {:else if moving}
        <TransferCode
          fetchCode={() => issueSeatCode(moving!.token, table.id, moving!.seat)}
          page={links.code}
          warning={t("seat-code-warning")}
        />
      {:else if page === "move-seat"}
        <SeatPicker
          name="move-seat"
          {title}
          seats={held}
          {players}
          onpick={(own) => (moving = own)}
        />
      {:else}
        {#if shared}
          <HandsChoice
            bind:open={() => openHands, (open) => connection.presenter.setOpenHands(open)}
          />
          {#if openHands}
            <SeatPicker name="look" title={t("look-at")} seats={held} {players} onpick={lookAt} />
          {/if}
        {/if}
        <div class={["tiles flex-wrap", { "four-across": offersHelp && !table.lesson }]}>
          <MenuTile name="rules" text={t("menu-rules")} href={links.rules(table.game, table.id)} />
          {#if offersHelp}{@render pageTile("help-level")}{/if}
          {#if onresult}
            <MenuTile name="result" text={t("show-result")} onclick={onresult} />
          {:else if active.length}
            <MenuTile
              name="stand-in"
              text={t("menu-stand-in")}
              onclick={() => (shared ? (page = "stand-in") : handToBot(active[0]))}
            />
          {/if}
          {#if code}{@render pageTile("add-friend", "add-friend")}{/if}
          {#if !pupilsTable}
            <MenuTile name="home" text={t("home")} href={links.home} />
          {:else if onresult}
            <MenuTile name="my-class" text={t("my-class")} href={links.school()} />
          {/if}
          {#if !table.lesson && !isDeviceTable(table.id)}
            {@render pageTile("invite")}
            {@render pageTile("tv")}
            {#if held.length}
              <MenuTile name="move-seat" text={t("menu-move-seat")} onclick={moveSeat} />
            {/if}
          {/if}
        </div>
        <Preferences />
        {#if choices.length && !onresult}
          <StandingChoices seating={connection.seating} {choices} />
        {/if}
      {/if}
    </div>
  </Sheet>
{/key}

<style>
  .tiles {
    gap: 6px;
  }

  .four-across {
    --tile: 22%;
  }
</style>
