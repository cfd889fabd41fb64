<!-- Shows a game for a whole room to watch. Nothing on it waits for a tap. -->
<script lang="ts">
  import { links } from "../browser/route.svelte";
  import type { GameManifest } from "../games/contract";
  import { t } from "../i18n/i18n.svelte";
  import type { View } from "../net/types";
  import BoardBox from "../playback/BoardBox.svelte";
  import type { BoardHost } from "../playback/boardHost.svelte";
  import type { LoggedEvent } from "../playback/snapshot";
  import { turnsOf } from "../playback/turns";
  import Avatar from "../ui/Avatar.svelte";
  import Icon from "../ui/Icon.svelte";
  import { playersAt } from "../ui/players";
  import { resultLine, resultLineFor } from "./result/lessonResult";
  import Podium from "./result/Podium.svelte";
  import type { TableConnection } from "./state/tableConnection.svelte";

  interface Props {
    connection: TableConnection;
    host: BoardHost;
    manifest: GameManifest;
    view: View;
  }

  let { connection, host, manifest, view }: Props = $props();

  const { game, playback } = $derived(host);
  const { busy } = $derived(connection);
  const { table, players, occupants } = $derived(connection.seating);
  const over = $derived(view.to_move === null && !busy);
  const describe = (event: LoggedEvent) =>
    resultLineFor(event, table) ?? game.describe(event, playersAt(event, players));
  const ending = $derived(view.to_move === null ? resultLine(table) : undefined);
  const latest = $derived(turnsOf(playback.log, describe).at(-1));
  const ignore = () => {};

  $effect(() => {
    if (over && table.rematch) location.replace(links.tv(table.rematch));
  });
</script>

<div class="tv screen" data-tv data-version={playback.version} data-busy={busy ? "" : undefined}>
  <header class="centered">
    <h1 class="sr-only">{t(`${manifest.name}-title`)}</h1>
    <!-- The board's own line may be about anyone, such as the winner of a round. -->
    {#if view.to_move !== null && !host.prompt}<Avatar player={occupants[view.to_move]} />{/if}
    <p role="status" data-status>{host.prompt ?? ending ?? game.status(view, occupants)}</p>
  </header>
  <div class="single-cell">
    <BoardBox {host} {view} players={occupants} play={ignore} say={ignore} />
    {#if over}
      <div class="end fill centered" data-result="watched">
        <div class="card surface raised"><Podium {table} {view} {occupants} {manifest} /></div>
      </div>
    {/if}
  </div>
  <footer class="centered">
    <p aria-live="polite" data-latest>{latest?.lines.at(-1) ?? t("log-empty")}</p>
    <a
      class="icon-button"
      href={links.table(table.id)}
      data-spot="tv-leave"
      aria-label={t("tv-leave")}
    >
      <Icon name="close" />
    </a>
  </footer>
</div>

<style>
  .tv {
    --unit: max(12px, min(1.5vw, 2.5vh));
    grid-template: calc(var(--unit) * 4.4) minmax(0, 1fr) max(44px, var(--unit) * 3) / 100%;
  }

  header,
  footer {
    z-index: 1;
    gap: 0.5em;
    line-height: 1.1;
    text-align: center;
  }

  header {
    --avatar: 1.8em;
    padding-inline: 1em;
    background: var(--paper);
    box-shadow: var(--shadow);
    font-size: calc(var(--unit) * 1.9);
    font-weight: 900;
  }

  footer {
    position: relative;
    padding-inline: 56px;
    background: var(--leaf-dark);
    color: #fff;
    font-size: calc(var(--unit) * 1.3);
    font-weight: 800;
  }

  a {
    position: absolute;
    right: 6px;
    color: var(--leaf-light);
    font-size: 1rem;
  }

  .end {
    background: rgb(20 35 15 / 50%);
  }

  .card {
    width: min(90vw, 26em);
    padding: 1em;
    font-size: calc(var(--unit) * 1.15);
  }
</style>
