<script lang="ts">
  import type { GameCover } from "../games/contract";
  import { t } from "../i18n/i18n.svelte";
  import Icon from "../ui/Icon.svelte";
  import { links } from "./route.svelte";

  let { cover }: { cover: GameCover } = $props();
</script>

<a href={links.setup(cover.name)} data-spot="game:{cover.name}">
  <img src={cover.picture} alt="" />
  <div>
    <h2>{t(`${cover.name}-title`)}</h2>
    <p>{t(`${cover.name}-blurb`)}</p>
    <span class="button primary"><Icon name="play" />{t("play")}</span>
  </div>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: 42% 1fr;
    width: 100%;
    max-width: 26rem;
    padding: 6px;
    border-radius: var(--radius-large);
    background: var(--paper);
    box-shadow: var(--shadow-large);
    color: inherit;
    text-decoration: none;
    transition: transform 160ms;
  }

  img {
    width: 100%;
    height: 100%;
    border-radius: calc(var(--radius-large) - 5px);
    object-fit: cover;
  }

  div {
    display: flex;
    flex-direction: column;
    gap: 4px;
    padding: 6px 4px 4px 10px;
  }

  h2 {
    color: var(--leaf-dark);
    font-size: 1.15rem;
  }

  p {
    flex: 1;
    font-size: 0.875rem;
    line-height: 1.25;
  }

  @media (min-width: 720px) and (min-height: 600px) {
    a {
      grid-template: auto 1fr / 100%;
      max-width: 20rem;
      padding: 8px;
      transform: rotate(-1.5deg);
    }

    a:nth-child(even) {
      transform: rotate(1.5deg);
    }

    a:hover,
    a:focus-visible {
      transform: scale(1.03);
    }

    img {
      height: auto;
      aspect-ratio: 4 / 3;
    }

    div {
      padding: 14px 12px 10px;
      text-align: center;
    }

    h2 {
      font-size: 1.7rem;
    }

    p {
      margin-bottom: 6px;
      font-size: 1rem;
    }

    span {
      min-height: 52px;
      font-size: 1.2rem;
    }
  }
</style>
