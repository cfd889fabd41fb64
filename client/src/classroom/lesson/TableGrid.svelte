<!-- Lays out a lesson's tables as cards, five to a line on a laptop. -->
<script lang="ts" generics="Table extends { id: string }">
  import type { Snippet } from "svelte";
  import { findManifest } from "../../games/registry";
  import { t } from "../../i18n/i18n.svelte";

  interface Props {
    game: string;
    tables: Table[];
    /** What stands beside a table's title. It also gets the table's index. */
    tools?: Snippet<[Table, number]>;
    seats: Snippet<[Table]>;
  }

  let { game, tables, tools, seats }: Props = $props();
</script>

<div>
  {#each tables as table, index (table.id)}
    {const title = $derived(t("lesson-table", { number: index + 1 }))}
    <section class="flex-column surface" aria-label={title} data-table={table.id}>
      <header>
        <h2>{title}</h2>
        {@render tools?.(table, index)}
        <img class="score" src={findManifest(game)?.scorePicture} alt="" />
      </header>
      {@render seats(table)}
    </section>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(14.5rem, 18%), 1fr));
    gap: 8px;
    font-size: clamp(1rem, 1.35vw, 1.6rem);
  }

  section {
    gap: 3px;
    min-width: 0;
    padding: 0 6px 6px;
    border-radius: var(--radius);
  }

  header {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    margin-bottom: -3px;
    padding-inline: 6px 4px;
  }

  h2 {
    flex: 1;
    color: var(--leaf-dark);
    font-size: 1em;
    white-space: nowrap;
  }

  img {
    width: 1.3em;
  }
</style>
