<!-- Lays out a worksheet or some homework for each pupil, and then the teacher's answer key. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { getWorksheets } from "../../net/classroomApi";
  import AnswerKey from "./AnswerKey.svelte";
  import HomeworkSheet from "./HomeworkSheet.svelte";
  import PrintedPage from "./PrintedPage.svelte";
  import PrintLayout from "./PrintLayout.svelte";
  import Worksheet from "./Worksheet.svelte";

  let { id, homework }: { id: string; homework: string } = $props();

  const fetchData = (token: string, id: string) =>
    getWorksheets(token, id, homework ? { homework } : {});
</script>

{#key homework}
  <PrintLayout {id} title={t("worksheets")} {fetchData}>
    {#snippet advice()}<p>
        {t(homework ? "homework-sheet.advice" : "worksheets.advice")}
      </p>{/snippet}
    {#snippet children(sheets, board)}
      {#each sheets as sheet (sheet.id)}
        {#if sheet.homework}
          <HomeworkSheet {sheet} homework={sheet.homework} />
        {:else}
          <PrintedPage><Worksheet {sheet} /></PrintedPage>
        {/if}
      {/each}
      <PrintedPage><AnswerKey name={board.name} {sheets} /></PrintedPage>
    {/snippet}
  </PrintLayout>
{/key}
