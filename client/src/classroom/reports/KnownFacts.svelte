<!-- Prints a goal as a times-table square, with the known facts filled in. It is sized in em. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { signOf } from "../../i18n/sums";
  import { bedsOf } from "../../learning/progress/beds";
  import { OPERATIONS } from "../../learning/progress/facts";
  import type { FactProgress, Progress } from "../../net/types";

  let { progress }: { progress: Progress } = $props();

  const MARKS = ["known", "begun", "ahead"] as const;

  const beds = $derived(bedsOf(progress));
  const operations = $derived(OPERATIONS.slice(0, progress.goal.division ? 2 : 1));

  const markOf = ({ fluent, stage }: FactProgress) =>
    fluent ? "known" : stage === "new" ? "ahead" : "begun";
</script>

<div>
  <div class="squares">
    {#each operations as operation (operation)}
      <table>
        <caption>{t(`heat-map.${operation}`)}</caption>
        <thead>
          <tr>
            <td>{signOf(operation)}</td>
            {#each beds[0].plots as { times } (times)}<th scope="col">{times}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each beds as { table, plots } (table)}
            <tr>
              <th scope="row">{table}</th>
              {#each plots as { times, product, division } (times)}
                {const mark = $derived(markOf((operation === "divide" && division) || product))}
                <td class={mark} aria-label="{table * times}: {t(`letter-marks.${mark}`)}">
                  {table * times}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/each}
  </div>
  <ul>
    {#each MARKS as mark (mark)}
      <li class="h-stack"><i class={mark} aria-hidden="true">6</i>{t(`letter-marks.${mark}`)}</li>
    {/each}
  </ul>
</div>

<style>
  div {
    print-color-adjust: exact;
  }

  .squares,
  ul {
    display: flex;
    justify-content: center;
    gap: 1.5em;
  }

  table {
    flex: 0 1 30em;
    width: 100%;
    border-spacing: 0.12em;
    table-layout: fixed;
    font-size: 0.85em;
    text-align: center;
    white-space: nowrap;
  }

  caption,
  th {
    font-weight: 900;
  }

  th,
  td,
  i {
    height: 1.5em;
    padding: 0;
    border-radius: 0.3em;
  }

  .known {
    background: var(--leaf-dark);
    color: #fff;
    font-weight: 800;
  }

  .begun {
    box-shadow: inset 0 0 0 1px #000;
  }

  .ahead {
    color: #666;
  }

  ul {
    margin-top: 0.5em;
    font-size: 0.85em;
  }

  i {
    width: 2em;
    margin-right: 0.4em;
    font-style: normal;
    line-height: 1.5;
    text-align: center;
  }
</style>
