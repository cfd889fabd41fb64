<script lang="ts">
  import type { GameCover } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import { listGames, refusalOf } from "../../net/api";
  import Meadow from "../Meadow.svelte";
  import Page from "../Page.svelte";
  import Problem from "../Problem.svelte";
  import { inWords } from "../refusals";
  import { Plan, type Wish } from "./plan.svelte";
  import SetupForm from "./SetupForm.svelte";

  let { cover, wish }: { cover: GameCover; wish: Wish } = $props();

  async function draft(): Promise<Plan | undefined> {
    const game = (await listGames()).find(({ name }) => name === cover.name);
    return game && new Plan(game, cover.options, wish);
  }
</script>

{#await draft()}
  <Meadow />
{:then plan}
  {#if plan}
    <Page title={t(`${cover.name}-title`)} picture={cover.picture}>
      <SetupForm {cover} {plan} />
    </Page>
  {:else}
    <Problem text={t("refused-unknown_game")} />
  {/if}
{:catch error}
  <Problem text={inWords(refusalOf(error))} retry />
{/await}
