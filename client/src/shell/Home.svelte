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
    gap: max(12px, 3vh - 8px);
    min-height: 100dvh;
    padding: 12.5vh 12px 10px; /* the sun peeps over the sign */
  }

  header {
    display: grid;
    align-items: center;
    column-gap: 0.25em;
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
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 12px 36px;
    width: 100%;
    margin-block: auto;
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
