<!-- Shows what to do next about a class, and then its pupils' totals or the map of their facts. -->
<script lang="ts">
  import { tick } from "svelte";
  import { saveFile } from "../../browser/download";
  import { links } from "../../browser/route.svelte";
  import { timeZone } from "../../browser/timeZone";
  import { language, t } from "../../i18n/i18n.svelte";
  import { getReport, getSpreadsheet } from "../../net/classroomApi";
  import type { NamedFact, PupilProgress } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import Choice from "../../ui/forms/Choice.svelte";
  import { asTeacher } from "../teacher/session.svelte";
  import AnswerCounts from "./AnswerCounts.svelte";
  import ClassMap from "./ClassMap.svelte";
  import EmptyState from "./EmptyState.svelte";
  import Findings from "./Findings.svelte";
  import PupilHistory from "./PupilHistory.svelte";
  import PupilTable from "./PupilTable.svelte";
  import ReportLayout from "./ReportLayout.svelte";

  let { id }: { id: string } = $props();

  const VIEWS = ["pupils", "map"] as const;

  let view = $state<(typeof VIEWS)[number]>("pupils");
  let opened = $state.raw<PupilProgress | null>(null);
  let marked = $state.raw<NamedFact | null>(null);
  let details = $state<HTMLElement>();

  const saving = new AsyncAction();

  const onopen = (pupil: PupilProgress) => (opened = pupil);

  async function showOnMap(fact: NamedFact) {
    [view, marked] = ["map", fact];
    await tick();
    details?.scrollIntoView();
  }

  async function download(name: string, kind: "xlsx" | "csv") {
    saveFile(
      `${name}.${kind}`,
      await asTeacher(getSpreadsheet, id, kind, { lang: language(), totals: true }),
    );
  }
</script>

<ReportLayout
  {id}
  title={t("class-report")}
  fetchData={(token, id) => getReport(token, id, timeZone())}
>
  {#snippet tools(report)}
    {#if report.totals.last_practised}
      <a class="button small" href={links.worksheets(id)} data-spot="worksheets">
        {t("worksheets")}
      </a>
      <a class="button small" href={links.parents(id)} data-spot="parents">{t("for-parents")}</a>
    {/if}
  {/snippet}
  {#snippet children(report, board)}
    {#if report.totals.last_practised}
      <div class="report v-stack">
        <p class="private">{t("class-report.private")}</p>
        <Findings {report} {onopen} onfact={showOnMap} />
        <section class="v-stack" bind:this={details}>
          <div class="views no-print">
            <Choice
              name="view"
              title={t("class-report.view")}
              untitled
              values={VIEWS}
              bind:value={view}
            >
              {#snippet label(one)}{t(`class-report.${one}`)}{/snippet}
            </Choice>
          </div>
          {#if view === "pupils"}
            <PupilTable {report} {onopen} />
          {:else}
            {#key marked}<ClassMap {report} {marked} {onopen} />{/key}
          {/if}
        </section>
        <div class="caption-text"><AnswerCounts pupils={report.pupils} /></div>
        <div class="saving flex-wrap no-print">
          {#each ["xlsx", "csv"] as const as kind (kind)}
            <button
              class="button"
              data-spot="save:{kind}"
              aria-busy={saving.busy}
              onclick={() => saving.run(() => download(board.name, kind))}
            >
              {t("class-report.save", { kind })}
            </button>
          {/each}
        </div>
        {#if saving.error}<Alert text={saving.error} />{/if}
      </div>
    {:else}
      <EmptyState title={t("class-report-empty")}>
        <p>{t("class-report-empty.how")}</p>
        <a class="button primary" href={links.class(id)}>{t("reports-back")}</a>
      </EmptyState>
    {/if}
  {/snippet}
</ReportLayout>

{#if opened}<PupilHistory {id} pupil={opened} onclose={() => (opened = null)} />{/if}

<style>
  a.small {
    flex: auto;
  }

  .report {
    max-width: 90rem;
    margin-inline: auto;
  }

  .report,
  section,
  .saving {
    gap: 8px;
  }

  .private {
    padding: 4px 10px;
    border-radius: var(--radius-small);
    background: var(--sun-light);
    font-size: 0.8125rem;
    font-weight: 700;
    line-height: 1.2;
  }

  .views {
    max-width: 24rem;
  }
</style>
