<!-- A game's rules, illustrated with its own cards. -->
<script lang="ts">
  import art from "pictures:./art";
  import type { GameCover } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import { refusalOf } from "../../net/api";
  import Icon from "../../ui/Icon.svelte";
  import Loading from "../Loading.svelte";
  import Page from "../Page.svelte";
  import PrintButton from "../print/PrintButton.svelte";
  import Problem from "../Problem.svelte";
  import { inWords } from "../refusals";
  import { links } from "../route.svelte";
  import CardList from "./CardList.svelte";
  import { loadCourse } from "./load";
  import Rule from "./Rule.svelte";
  import { tableBehind } from "./wayBack";

  let { cover }: { cover: GameCover } = $props();

  const table = tableBehind();
</script>

{#await loadCourse(cover)}
  <Loading />
{:then { teaching }}
  <Page title={t("learn-rules-of", { game: t(`${cover.name}-title`) })} picture={cover.picture}>
    <a class="button large" href={links.guide(cover.name)} data-spot="guide">
      <img src={art.owl} alt="" />{t("learn-by-playing")}
    </a>
    <PrintButton {cover} />
    {#each teaching.rules as rule (rule)}
      <Rule id="{cover.name}-rule-{rule}"><teaching.Illustration {rule} /></Rule>
    {/each}
    <h2>{t("learn-cards")}</h2>
    <CardList game={cover.name} {teaching} />
    {#if table}
      <a class="button primary large onward" href={links.table(table)} data-spot="back-to-table">
        <Icon name="back" />{t("learn-back-to-table")}
      </a>
    {:else}
      <a class="button primary large onward" href={links.setup(cover.name)} data-spot="play">
        <Icon name="play" />{t("play")}
      </a>
    {/if}
  </Page>
{:catch error}
  <Problem text={inWords(refusalOf(error))} retry />
{/await}

<style>
  img {
    width: 36px;
  }

  h2 {
    padding-top: 10px;
    color: var(--leaf-dark);
    font-size: 1.35rem;
  }

  .onward {
    position: sticky;
    bottom: 8px;
    box-shadow: var(--shadow-large);
  }
</style>
