<!-- Says who has not practised, who is stuck, what to reteach, and how the class is getting on. -->
<script lang="ts">
  import { formatList, t } from "../../i18n/i18n.svelte";
  import { dayText } from "../../learning/progress/facts";
  import { dateText, factListText, factText } from "../../learning/progress/report";
  import type { NamedFact, PupilProgress, Report } from "../../net/types";
  import Folded from "../../ui/Folded.svelte";
  import ShortList from "./ShortList.svelte";
  import { percentOf } from "./totals";
  import WeekChart from "./WeekChart.svelte";

  interface Props {
    report: Report;
    onopen: (pupil: PupilProgress) => void;
    onfact: (fact: NamedFact) => void;
  }

  let { report, onopen, onfact }: Props = $props();

  const RULES = ["known", "away", "stuck", "reteach"];

  const { findings, totals, pupils } = $derived(report);
  const byId = $derived(Object.fromEntries(pupils.map((pupil) => [pupil.id, pupil])));
  const [before, latest] = $derived(totals.weeks.slice(-2));
</script>

{#snippet pupilLine(id: string, remark: string)}
  <button class="line" data-spot="finding:{id}" onclick={() => onopen(byId[id])}>
    <b>{byId[id].full_name}</b>
    <span>{remark}</span>
  </button>
{/snippet}

<div class="findings">
  <section data-away>
    <h2>{t("finding-away", { count: findings.not_practised.length })}</h2>
    {#if findings.break_since}
      <p>{t("finding-away.break", { date: dateText(findings.break_since) })}</p>
      {#if findings.not_practised.length}<p>{t("finding-away.before-break")}</p>{/if}
    {:else if !findings.not_practised.length}
      <p>{t(findings.new.length ? "finding-away.only-new" : "finding-away.none")}</p>
    {/if}
    <ShortList name="away" items={findings.not_practised}>
      {#snippet children(id)}
        {const last = $derived(byId[id].totals.last_practised)}
        {@render pupilLine(
          id,
          last ? t("finding-away.last", { date: dayText(last) }) : t("finding-away.never"),
        )}
      {/snippet}
    </ShortList>
    {#if findings.new.length}
      <p>{t("finding-away.new", { names: formatList(findings.new.map((id) => byId[id].name)) })}</p>
    {/if}
  </section>
  <section data-stuck>
    <h2>{t("finding-stuck", { count: findings.stuck.length })}</h2>
    {#if !findings.stuck.length}<p>{t("finding-stuck.none")}</p>{/if}
    <ShortList name="stuck" items={findings.stuck}>
      {#snippet children({ pupil, reason, facts })}
        {@render pupilLine(pupil, t(`finding-stuck.${reason}`, { facts: factListText(facts) }))}
      {/snippet}
    </ShortList>
  </section>
  <section data-reteach>
    <h2>{t("finding-reteach")}</h2>
    {#each findings.reteach as one (factText(one))}
      <button
        class="line fact"
        data-spot="reteach:{one.operation}:{one.fact.join(':')}"
        onclick={() => onfact({ fact: one.fact, operation: one.operation })}
      >
        <b>{factText(one)}</b>
        <span>{t("finding-reteach.pupils", { count: one.pupils.length, of: one.of })}</span>
      </button>
    {:else}
      <p>{t("finding-reteach.none")}</p>
    {/each}
  </section>
  <section data-trend>
    <h2>{t("finding-trend", { percent: percentOf(totals) })}</h2>
    <p>
      {t("finding-trend.before", { percent: percentOf({ ...totals, fluent: before.fluent }) })}
      {t("finding-trend.practice", { ...latest, pupils: pupils.length })}
    </p>
    <WeekChart {totals} ofClass />
  </section>
  <div class="rules no-print">
    <Folded name="rules" title={t("finding-rules")}>
      {#each RULES as rule (rule)}<p>{t(`finding-rules.${rule}`)}</p>{/each}
    </Folded>
  </div>
</div>

<style>
  .findings {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0 8px;
    font-size: 0.875rem;
    line-height: 1.2;
  }

  section {
    margin-bottom: 8px;
    padding: 10px 6px 6px;
    border-radius: var(--radius-small);
    background: var(--paper);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }

  h2,
  p {
    padding: 0 6px 6px;
  }

  h2 {
    color: var(--leaf-dark);
    font-size: 1.05rem;
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    justify-content: space-between;
    gap: 0 8px;
    width: 100%;
    min-height: 44px;
    padding: 3px 6px;
    border-top: 1px solid var(--cream);
    outline-offset: -2px;
    text-align: start;
  }

  .line:hover {
    background: var(--cream);
  }

  b {
    font-weight: 900;
  }

  [data-stuck] span {
    width: 100%;
  }

  .fact b {
    font-size: 1.05rem;
  }

  .rules {
    grid-column: 1 / -1;
    margin-top: -8px;
    padding-inline: 6px;
  }

  .rules :global(details) {
    border: 0;
  }

  @media (min-width: 600px) {
    .findings {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  @media (min-width: 1100px) {
    .findings {
      grid-template-columns: minmax(0, 5fr) minmax(0, 7fr) minmax(0, 4fr) minmax(0, 6fr);
    }
  }
</style>
