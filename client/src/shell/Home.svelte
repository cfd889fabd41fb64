<script lang="ts">
  import art from "pictures:./art";
  import { covers } from "../games/registry";
  import { t } from "../i18n/i18n.svelte";
  import GameTile from "./GameTile.svelte";
  import UnfinishedGames from "./join/UnfinishedGames.svelte";
  import LanguageSwitch from "./LanguageSwitch.svelte";
  import Meadow from "./Meadow.svelte";
  import { links } from "./route.svelte";
</script>

<Meadow />
<div class="home">
  <nav>
    <a class="button" href={links.code()} data-spot="enter-code">{t("enter-code")}</a>
    <LanguageSwitch />
  </nav>
  <header>
    <img src={art.logo} alt="" />
    <h1>{t("polyana")}</h1>
    <p>{t("motto")}</p>
  </header>
  <main>
    <UnfinishedGames />
    <div class="games">
      {#each covers as cover (cover.name)}
        <GameTile {cover} />
      {/each}
    </div>
  </main>
  <footer>
    <a href={links.replay()} data-spot="open-saved">{t("open-saved")}</a>
    <a href={links.about} data-spot="about">{t("about")}</a>
  </footer>
</div>

<style>
  .home {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: max(10px, 3vh - 10px);
    min-height: 100dvh;
    padding: 8px 12px;
  }

  header {
    display: grid;
    align-items: center;
    column-gap: 0.25em;
    margin-top: max(0px, 9.5vh - 48px); /* the sun peeps over the sign */
    padding: 0.18em 0.45em 0.18em 0.18em;
    border-radius: 0.5em;
    background: #fff;
    box-shadow: var(--shadow);
    color: var(--leaf-dark);
    font-size: clamp(2.5rem, min(11vw, 8.5vh), 5rem);
  }

  img {
    grid-row: span 2;
    width: 1.5em;
  }

  h1 {
    grid-column: 2;
    font-size: 1em;
    line-height: 1;
  }

  p {
    font-size: max(0.875rem, 0.27em);
    font-weight: 800;
  }

  main {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: inherit;
    width: 100%;
    margin-block: auto;
  }

  .games {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px 36px;
    width: 100%;
  }

  nav {
    display: flex;
    justify-content: space-between;
    width: 100%;
  }

  a {
    font-size: 0.9375rem;
  }

  footer {
    display: flex;
    padding-inline: 6px;
    border-radius: var(--radius-large);
    background: var(--paper);
  }

  footer a {
    display: flex;
    align-items: center;
    min-height: 44px;
    padding-inline: 10px;
    font-weight: 700;
  }
</style>
