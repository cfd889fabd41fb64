<!-- A worksheet for each pupil, and then the teacher's answer key. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { worksheetsOf } from "../../net/reports";
  import Advice from "./Advice.svelte";
  import AnswerKey from "./AnswerKey.svelte";
  import Frame from "./Frame.svelte";
  import Paper from "./Paper.svelte";
  import { pagesOf } from "./printing";
  import PrintTools from "./PrintTools.svelte";
  import Worksheet from "./Worksheet.svelte";

  let { token, id }: { token: string; id: string } = $props();

  const KEYS_TO_PAGE = 32;

  let only = $state("");
</script>

<Frame {token} {id} title={t("worksheets")} ask={worksheetsOf}>
  {#snippet tools(sheets)}
    <PrintTools pupils={sheets} bind:only />
  {/snippet}
  {#snippet children(sheets, board)}
    <Advice><p>{t("worksheets.advice")}</p></Advice>
    {#each pagesOf(sheets, only, 1) as [sheet] (sheet.id)}
      <Paper><Worksheet {sheet} /></Paper>
    {/each}
    {#each pagesOf(sheets, only, KEYS_TO_PAGE) as page (page[0].id)}
      <Paper><AnswerKey name={board.name} sheets={page} /></Paper>
    {/each}
  {/snippet}
</Frame>
