<!-- Lays out a page for each pupil's parents. -->
<script lang="ts">
  import { timeZone } from "../../browser/timeZone";
  import { t } from "../../i18n/i18n.svelte";
  import { getReport } from "../../net/classroomApi";
  import ParentsLetter from "./ParentsLetter.svelte";
  import PrintedPage from "./PrintedPage.svelte";
  import PrintLayout from "./PrintLayout.svelte";

  let { id, pupil }: { id: string; pupil: string | null } = $props();

  const fetchData = async (token: string, id: string) =>
    (await getReport(token, id, timeZone())).pupils;
</script>

<PrintLayout {id} title={t("for-parents")} {fetchData} {pupil}>
  {#snippet advice()}<p>{t("for-parents.advice")}</p>{/snippet}
  {#snippet children(pupils, board)}
    {#each pupils as one (one.id)}
      <PrintedPage><ParentsLetter pupil={one} className={board.name} /></PrintedPage>
    {/each}
  {/snippet}
</PrintLayout>
