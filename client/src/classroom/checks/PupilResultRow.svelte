<!-- Shows a pupil's mark and its change. It opens to the facts that were missed or slow. -->
<script lang="ts">
  import { formatList, t } from "../../i18n/i18n.svelte";
  import CheckMistakes from "../../learning/checks/CheckMistakes.svelte";
  import { questionText } from "../../learning/checks/texts";
  import type { CheckMark, PupilCheckResult } from "../../net/types";
  import Icon from "../../ui/Icon.svelte";
  import PlacedTables from "./PlacedTables.svelte";
  import { dateText, signed } from "./teacherTexts";

  let { result }: { result: PupilCheckResult } = $props();

  const { mark, earlier, extra_time, seconds, missed, tables } = $derived(result);
  const markText = ({ score, out_of }: CheckMark) =>
    t("check-score", { right: score, count: out_of });
</script>

<li data-result={result.id}>
  <details>
    <summary class={{ placed: tables.length }}>
      <span class="name">
        <b>{result.full_name}</b>
        {#if extra_time}
          <small data-extra>
            {t("check-extra", { amount: t(`extra-time.${extra_time}`) })}
            {#if seconds}({t("goal-seconds.value", { seconds })}){/if}
          </small>
        {/if}
      </span>
      {#if tables.length}<span class="tables"><PlacedTables {tables} /></span>{/if}
      <b class="mark" data-mark>{markText(mark)}</b>
      <small class="change" data-change>
        {#if !result.finished}
          {t("check-unfinished-turn", { count: result.answered })}
        {:else if earlier}
          {#if earlier.out_of === mark.out_of}
            <b class={{ up: mark.score > earlier.score, down: mark.score < earlier.score }}>
              {signed(mark.score - earlier.score)}
            </b>
          {/if}
          {t("check-earlier", { mark: markText(earlier), date: dateText(earlier.began_at) })}
          {#if earlier.differs.length}
            <i>
              {t("check-earlier.differs", {
                what: formatList(earlier.differs.map((one) => t(`check-earlier.${one}`))),
              })}
            </i>
          {/if}
        {/if}
      </small>
      <span class="arrow no-print"><Icon name="down" /></span>
    </summary>
    <div class="v-stack"><CheckMistakes {result} /></div>
  </details>
  {#if missed.length}
    <small class="printed">{t("check-missed")}: {missed.map(questionText).join("; ")}</small>
  {/if}
</li>

<style>
  li {
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }

  summary {
    display: grid;
    grid-template: "name mark arrow" "tables tables tables" "change change change" / 1fr auto auto;
    align-items: center;
    column-gap: 12px;
    min-height: 44px;
    padding-block: 4px;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  .name {
    display: grid;
    grid-area: name;
  }

  .tables {
    grid-area: tables;
  }

  .mark {
    grid-area: mark;
    text-align: end;
    white-space: nowrap;
  }

  .change {
    grid-area: change;
  }

  .arrow {
    grid-area: arrow;
  }

  [open] .arrow {
    transform: rotate(180deg);
  }

  small {
    color: var(--ink-soft);
    font-size: 0.85em;
  }

  .change b {
    margin-right: 0.3em;
    font-size: 1.15em;
  }

  .change i {
    display: block;
  }

  .up {
    color: var(--leaf-dark);
  }

  .down {
    color: var(--berry);
  }

  .v-stack {
    gap: 6px;
    padding-bottom: 10px;
  }

  .printed {
    display: none;
  }

  @media print, (min-width: 760px) {
    summary {
      grid-template: "name mark change arrow" / minmax(0, 1fr) 5.5em minmax(0, 1.3fr) auto;
    }

    .placed {
      grid-template:
        "name tables mark change arrow" / minmax(0, 2fr) minmax(0, 4fr) 4.5em minmax(0, 2fr)
        auto;
    }
  }

  @media print {
    summary {
      min-height: 0;
      padding-block: 2px;
    }

    details:not([open]) + .printed {
      display: block;
      padding-bottom: 2px;
    }
  }
</style>
