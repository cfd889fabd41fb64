<!-- Shows every game of a lesson, table by table. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { PastLesson } from "../../net/types";
  import GameResult from "./GameResult.svelte";
  import { byTable, isScored } from "./results";
  import TableGrid from "./TableGrid.svelte";

  let { lesson }: { lesson: PastLesson } = $props();

  const tables = $derived(byTable(lesson.games));
  const unmarked = $derived(
    lesson.games.some(({ seats }) => seats.some(({ robot_share }) => robot_share === null)),
  );
</script>

<TableGrid game={lesson.game} {tables}>
  {#snippet seats({ games })}
    {#each games as game, index (game.id)}
      {#if index && !isScored(game)}
        <p class="caption-text">{t("lesson-game-number.unscored", { number: index + 1 })}</p>
      {:else}
        {#if games.length > 1}
          <h3 class="caption-text">{t("lesson-game-number", { number: index + 1 })}</h3>
        {/if}
        <GameResult {game} />
      {/if}
    {/each}
  {/snippet}
</TableGrid>
{#if !tables.length}<p>{t("lesson-no-games")}</p>{/if}
{#if unmarked}<p class="caption-text">{t("lesson-unmarked")}</p>{/if}

<style>
  h3,
  p {
    padding-inline: 6px;
  }
</style>
