<!-- Shows a check's results beside the last ones, to read or to print. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { formatList, t } from "../../i18n/i18n.svelte";
  import { questionText } from "../../learning/checks/texts";
  import { getClassCheck } from "../../net/classroomApi";
  import ReportLayout from "../reports/ReportLayout.svelte";
  import PlacedTables from "./PlacedTables.svelte";
  import PupilResultRow from "./PupilResultRow.svelte";
  import { dateText, kindText, setupText } from "./teacherTexts";

  let { id, lesson }: { id: string; lesson: string } = $props();

  const fetchData = (token: string) => getClassCheck(token, id, lesson);
</script>

<ReportLayout {id} title={t("check-results")} {fetchData}>
  {#snippet tools()}
    <a class="button" href={links.checks(id)} data-spot="all-checks">{t("check-results.all")}</a>
    <button class="button primary" data-spot="print" onclick={() => print()}>
      {t("check-results.print")}
    </button>
  {/snippet}
  {#snippet children({ check, pupils, absent, average, comparison, most_missed }, board)}
    {const isPlacement = $derived(check.setup.kind === "placement")}
    <article class="surface v-stack">
      <div>
        <h2>{board.name} · {kindText(check.setup.kind)} · {dateText(check.began_at)}</h2>
        <p class="caption-text">{setupText(check.setup)}</p>
        {#if check.setup.kind === "year4"}<p class="caption-text">{t("check-unofficial")}</p>{/if}
      </div>
      <div data-average>
        {#if average === null}
          <p>{t("check-average.none")}</p>
        {:else}
          <p class="average">
            {t(isPlacement ? "check-average.placement" : "check-average", { average })}
          </p>
          <p>
            {t("check-average.finished", { count: check.finished })}
            {comparison ? t("check-average.compared", comparison) : t("check-average.first")}
            {#if comparison?.unlike}{t("check-average.unlike", comparison)}{/if}
          </p>
        {/if}
      </div>
      {#if most_missed.length}
        <h3>{t("check-most-missed")}</h3>
        <ul class="facts flex-wrap" data-most-missed>
          {#each most_missed as { question, expected, missed, asked }, at (at)}
            <li>
              <b>{questionText(question)} = {expected}</b>
              {t("check-most-missed.pupils", { missed, asked })}
            </li>
          {/each}
        </ul>
      {/if}
      {#if pupils.length}
        <h3>{t(isPlacement ? "check-pupils.placement" : "check-pupils")}</h3>
        {#if isPlacement}<PlacedTables />{/if}
        <ul>
          {#each pupils as result (result.id)}<PupilResultRow {result} />{/each}
        </ul>
      {/if}
      {#if absent.length}
        <p data-absent><b>{t("check-absent", { count: absent.length })}</b> {formatList(absent)}</p>
      {/if}
    </article>
  {/snippet}
</ReportLayout>

<style>
  article {
    max-width: 62rem;
    margin: auto;
    padding: 14px;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.2rem;
  }

  h3 {
    font-size: 1rem;
  }

  .average {
    color: var(--leaf-dark);
    font-size: 1.3rem;
    font-weight: 900;
  }

  .facts {
    gap: 4px;
  }

  .facts li {
    display: grid;
    padding: 3px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--sun-light);
    font-size: 0.8125rem;
  }

  .facts b {
    font-size: 0.9375rem;
  }

  @media print {
    article {
      padding: 0;
      background: none;
      box-shadow: none;
      font-size: 10pt;
    }
  }
</style>
