<!-- One finished game: who scored what, a link to its replay, and a button that saves it. -->
<script lang="ts">
  import art from "pictures:../ui/art";
  import { links } from "../browser/route.svelte";
  import { findManifest } from "../games/registry";
  import { dateLocale, t } from "../i18n/i18n.svelte";
  import { fetchRecord } from "../playback/savedGame";
  import Avatar from "../ui/Avatar.svelte";
  import Alert from "../ui/forms/Alert.svelte";
  import { AsyncAction } from "../ui/forms/asyncAction.svelte";
  import Icon from "../ui/Icon.svelte";
  import { playerAt } from "../ui/players";
  import type { PastGame } from "./pastGames.svelte";
  import { saveGameFile } from "./saveGameFile";

  let { game }: { game: PastGame } = $props();

  const { table, scores, winners, seatedAt } = $derived(game);
  const manifest = $derived(findManifest(table.game)!);
  const title = $derived(t(`${table.game}-title`));
  const request = new AsyncAction();

  function dayOf(time: number): string {
    const day = new Date(time);
    const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    return day.toLocaleDateString(dateLocale(), {
      day: "numeric",
      month: "long",
      year,
    });
  }

  const save = async () =>
    saveGameFile(table.game, await fetchRecord(table.id), seatedAt ?? undefined);
</script>

<li data-past={table.id}>
  <div class="top h-stack">
    <img class="tile" src={manifest.picture} alt="" />
    <h2>
      {title}
      {#if seatedAt}<small class="caption-text">{dayOf(seatedAt)}</small>{/if}
    </h2>
    <button
      class="icon-button"
      data-spot="save:{table.id}"
      aria-label={t("past-save", { game: title })}
      title={t("replay-save")}
      aria-busy={request.busy}
      onclick={() => request.run(save)}
    >
      <Icon name="save" />
    </button>
    <a
      class="button primary square"
      href={links.replay(table.id)}
      data-spot="replay:{table.id}"
      aria-label="{t('past-watch')}: {title}"
      title={t("past-watch")}
    >
      <Icon name="play" />
    </a>
  </div>
  <div class="players flex-wrap">
    {#each table.seats as info, seat (seat)}
      {const player = $derived(playerAt({ ...info, online: true }, seat))}
      <span class={["player h-stack", { won: winners.includes(seat) }]}>
        <Avatar {player} />
        <span class="truncate">{player.name}</span>
        <b>{scores[seat]}</b>
        <img src={manifest.scorePicture} alt="" />
        {#if winners.includes(seat)}<img src={art.crown} alt={t("past-winner")} />{/if}
      </span>
    {/each}
  </div>
  {#if request.error}<Alert text={request.error} />{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 8px;
    border-radius: var(--radius);
    background: var(--cream);
  }

  .top {
    gap: 8px;
  }

  .tile {
    height: 44px;
    border-radius: var(--radius-small);
  }

  h2 {
    flex: 1;
    font-size: 1.05rem;
    line-height: 1.15;
  }

  small {
    display: block;
    font-weight: 600;
  }

  .players {
    --avatar: 26px;
    gap: 4px;
  }

  .player {
    gap: 4px;
    max-width: 100%;
    padding: 2px 8px 2px 2px;
    border-radius: 16px;
    background: var(--paper);
    font-size: 0.9375rem;
  }

  .won {
    background: var(--sun-light);
  }

  .player img {
    width: 18px;
  }
</style>
