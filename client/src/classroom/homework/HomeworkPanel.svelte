<!-- Shows one homework and who has done it, and offers to print, change or withdraw it. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { dateText } from "../../learning/progress/report";
  import {
    changeHomework,
    getHomeworkDone,
    markOnPaper,
    withdrawHomework,
  } from "../../net/classroomApi";
  import type { CardInUse, HomeworkInfo, PupilWork } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { errorText } from "../../ui/refusals";
  import Sheet from "../../ui/Sheet.svelte";
  import { asTeacher } from "../teacher/session.svelte";
  import HomeworkForm from "./HomeworkForm.svelte";
  import PupilRows from "./PupilRows.svelte";
  import type { Draft } from "./suggestion";
  import { homeworkText } from "./texts";

  interface Props {
    classId: string;
    homework: HomeworkInfo;
    today: string;
    cards: CardInUse[];
    archived: boolean;
    onchanged: () => Promise<void>;
  }

  let { classId, homework, today, cards, archived, onchanged }: Props = $props();

  let rows = $state<PupilWork[]>();
  let error = $state<string | null>(null);
  let open = $state<"change" | "withdraw" | null>(null);

  const isOver = $derived(homework.last_day < today);
  const onclose = () => (open = null);
  const showError = (cause: unknown) => (error = errorText(cause));

  $effect(() => {
    asTeacher(getHomeworkDone, classId, homework.id).then(
      (found) => ([rows, error] = [found, null]),
      showError,
    );
  });

  async function tick(row: PupilWork) {
    const done = !row.on_paper;
    await asTeacher(markOnPaper, classId, row.id, homework.id, { done });
    [row.on_paper, row.done, error] = [done, done || row.days_done.length >= row.days, null];
  }

  async function change({ tables, days, last_day }: Draft) {
    await asTeacher(changeHomework, classId, homework.id, { tables, days, last_day });
    await onchanged();
    onclose();
  }

  const withdraw = () => asTeacher(withdrawHomework, classId, homework.id).then(onchanged);
</script>

<section class="panel" data-shown-homework={homework.id}>
  <h2>{homeworkText(homework, today)}</h2>
  <p>
    {#if homework.first_day > today}
      {t("homework-begins", { date: dateText(homework.first_day) })}
    {:else if rows}
      <b data-done-count>
        {t("homework-done", { done: rows.filter(({ done }) => done).length, all: rows.length })}
      </b>
      {t(isOver ? "homework-done.over" : "homework-done.private")}
    {/if}
  </p>
  {#if !archived}
    <div class="buttons">
      <a class="button" href={links.worksheets(classId, homework.id)} data-spot="worksheets">
        <Icon name="print" />{t("homework-print")}
      </a>
      <button class="button" data-spot="change" onclick={() => (open = "change")}>
        {t("homework-change")}
      </button>
      <button class="button delete" data-spot="withdraw" onclick={() => (open = "withdraw")}>
        {t("homework-withdraw")}
      </button>
    </div>
  {/if}
  {#if error}<Alert text={error} />{/if}
  {#if rows}
    <PupilRows
      {homework}
      {rows}
      cards={isOver || archived ? [] : cards}
      onpaper={(row) => tick(row).catch(showError)}
    />
  {/if}
</section>

{#if open === "change"}
  <Sheet title={t("homework-change.title")} {onclose}>
    <HomeworkForm start={homework} {today} isNew={false} save={change} />
  </Sheet>
{:else if open === "withdraw"}
  <ConfirmSheet textId="homework-withdraw" act={withdraw} {onclose} />
{/if}
