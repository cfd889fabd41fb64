<script lang="ts">
  import art from "pictures:./art";
  import { covers } from "../games/registry";
  import { t } from "../i18n/i18n.svelte";
  import GameTile from "./GameTile.svelte";
  import LanguageSwitch from "./LanguageSwitch.svelte";
  import Meadow from "./Meadow.svelte";
  import { links } from "./route.svelte";
</script>

<Meadow />
<div class="home">
  <header>
    <img src={art.logo} alt="" />
    <h1>{t("polyana")}</h1>
    <p>{t("motto")}</p>
  </header>
  <main>
    {#each covers as cover (cover.name)}
      <GameTile {cover} />
    {/each}
  </main>
  <footer>
    <a class="button" href={links.about} data-spot="about">{t("about")}</a>
    <LanguageSwitch />
  </footer>
</div>

<style>
  .home {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    min-height: 100dvh;
    padding: 5vh 14px 14px;
  }

  header {
    display: grid;
    align-items: center;
    justify-content: center;
    column-gap: 0.2em;
    color: var(--leaf-dark);
    font-size: clamp(3rem, min(14vw, 11vh), 6rem);
  }

  img {
    width: 1.4em;
    justify-self: end;
  }

  h1 {
    grid-column: 2;
    font-size: 1em;
    text-shadow: 0 0.05em 0 #fff;
  }

  p {
    grid-column: 1 / 3;
    font-size: max(1rem, 0.26em);
    font-weight: 800;
    text-align: center;
  }

  main {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 16px 36px;
    width: 100%;
  }

  footer {
    display: flex;
    justify-content: space-between;
    width: 100%;
  }

  a {
    font-size: 0.9375rem;
  }
</style>
