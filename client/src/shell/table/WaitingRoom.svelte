<script lang="ts">
  import type { GameCover } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import NameField, { ownName } from "../NameField.svelte";
  import Page from "../Page.svelte";
  import { isOpen } from "../players";
  import ShareLink from "./ShareLink.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, cover }: { visit: Visit; cover: GameCover } = $props();

  let watching = $state(false);
  let sending = $state(false);

  const seats = $derived(visit.table.seats);

  async function join(event: SubmitEvent) {
    event.preventDefault();
    sending = true;
    await visit.sitDown(ownName(Math.max(0, seats.findIndex(isOpen))));
    sending = false;
  }
</script>

<Page title={t(`${cover.name}-title`)} picture={cover.picture}>
  <ul aria-label={t("who-plays")}>
    {#each visit.players as player, seat (seat)}
      <li class={{ open: isOpen(seats[seat]) }}>
        <Avatar {player} />
        <span>{player.name}</span>
        {#if seat === visit.seat}<small>{t("this-is-you")}</small>{/if}
      </li>
    {/each}
  </ul>

  {#if visit.seat === null && !watching}
    <form onsubmit={join}>
      <h2>{t("invited")}</h2>
      <NameField />
      <button class="button primary large" data-spot="join" disabled={sending}>{t("join")}</button>
      <button type="button" class="button" data-spot="watch" onclick={() => (watching = true)}>
        {t("just-watch")}
      </button>
    </form>
  {:else}
    <h2 aria-live="polite">{t("waiting-for", { count: seats.filter(isOpen).length })}</h2>
    <ShareLink title={t("link-to-join")} primary />
    {#if visit.seat === null}
      <button class="button" onclick={() => (watching = false)}>{t("join")}</button>
    {/if}
  {/if}
</Page>

<style>
  ul {
    --avatar: 60px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px 4px;
    margin: 0;
    padding: 14px 4px;
    border-radius: var(--radius);
    background: var(--leaf-light);
    list-style: none;
  }

  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 92px;
  }

  span {
    max-width: 100%;
    margin-top: 4px;
    overflow: hidden;
    font-weight: 800;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small,
  .open span {
    color: var(--ink-soft);
    font-weight: 600;
  }

  .open :global(img) {
    border-style: dashed;
    filter: grayscale(1);
    opacity: 0.3;
    animation: breathe 2.4s ease-in-out infinite;
  }

  form {
    display: grid;
    gap: 10px;
  }

  h2 {
    font-size: 1.25rem;
    text-align: center;
  }

  @keyframes breathe {
    50% {
      opacity: 0.55;
    }
  }
</style>
