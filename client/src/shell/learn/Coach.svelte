<!-- The owl and her sentence. She has a strip of her own, so she covers nothing on the board. -->
<script lang="ts">
  import art from "pictures:./art";
  import { t } from "../../i18n/i18n.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { links } from "../route.svelte";
  import Narrator from "./Narrator.svelte";

  interface Props {
    title: string;
    text: string;
    /** What the hand points at, for those who cannot see it. */
    target: string;
    progress: boolean[];
    onnext?: () => void;
  }

  let { title, text, target, progress, onnext }: Props = $props();

  /** What three lines hold on a phone. A longer refusal gets smaller letters, not a cut. */
  const ROOM = 66;

  const done = $derived(progress.filter(Boolean).length);
</script>

<header>
  <h1 class="sr-only">{title}</h1>
  <a href={links.home} data-spot="leave" aria-label={t("guide-leave")}><Icon name="close" /></a>
  {#key text}<img src={art.owl} alt="" />{/key}
  <div
    class="dots"
    role="progressbar"
    aria-label={t("guide-progress")}
    aria-valuenow={done}
    aria-valuemax={progress.length}
  >
    {#each progress as past, at (at)}<i class={{ past, now: at === done }}></i>{/each}
  </div>
  <p role="status" class={{ long: text.length > ROOM }}>
    <span data-coach>{text}</span>
    {#if target}<span class="sr-only">{t("guide-target", { target })}</span>{/if}
  </p>
  <Narrator {text} />
  {#if onnext}
    <button class="button primary" data-spot="next" aria-label={t("guide-next")} onclick={onnext}>
      <Icon name="play" />
    </button>
  {/if}
</header>

<style>
  header {
    z-index: 1;
    display: grid;
    grid-template:
      "leave dots aloud" 14px
      "leave words aloud" 30px
      "owl words next" 44px / 44px minmax(0, 1fr) auto;
    column-gap: 5px;
    padding: 2px 4px 4px 2px;
    background: var(--sun-light);
    box-shadow: var(--shadow);
  }

  a {
    display: grid;
    grid-area: leave;
    place-items: center;
    min-height: 44px;
    border-radius: var(--radius);
    color: var(--ink-soft);
    outline-offset: -4px;
  }

  img {
    grid-area: owl;
    width: 100%;
    animation: nod 400ms ease-out;
  }

  .dots {
    display: flex;
    grid-area: dots;
    align-items: center;
    justify-content: center;
    gap: 5px;
  }

  i {
    width: 8px;
    height: 8px;
    border: 1.5px solid var(--leaf);
    border-radius: 4px;
  }

  .past {
    background: var(--leaf);
  }

  .now {
    width: 16px;
    background: var(--sun);
  }

  p {
    position: relative;
    display: grid;
    grid-area: words;
    align-content: center;
    padding: 0 9px;
    border-radius: var(--radius) var(--radius) var(--radius) 2px;
    background: #fff;
    box-shadow: 0 0 0 2px var(--sun);
    font-size: 18px;
    font-weight: 800;
    line-height: 1.15;
  }

  .long {
    font-size: 14px;
  }

  button {
    grid-area: next;
    padding: 0;
  }

  @media (min-width: 560px) {
    header {
      grid-template:
        "leave . owl dots . . ." 14px
        "leave . owl words next . aloud" var(--line-height, 44px) /
        44px 1fr var(--owl, 54px) minmax(0, 44rem) var(--owl, 54px) 1fr auto;
    }

    header > :global([data-spot="read-aloud"]) {
      align-self: center;
    }
  }

  @media (min-width: 700px) and (min-height: 600px) {
    header {
      --line-height: 64px;
      --owl: 76px;
      column-gap: 10px;
      padding: 4px 10px 8px;
    }

    p,
    button {
      font-size: 24px;
    }

    p {
      padding: 0 18px;
    }

    .long {
      font-size: 20px;
    }
  }

  @keyframes nod {
    40% {
      transform: translateY(-5px) rotate(-8deg);
    }
  }
</style>
