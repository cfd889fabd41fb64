<!-- Shows one class: its pupils, and links to its lesson, cards, report and worksheets. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import Icon from "../../ui/Icon.svelte";
  import LessonButton from "../lesson/LessonButton.svelte";
  import ClassActions from "./ClassActions.svelte";
  import ClassLoader from "./ClassLoader.svelte";
  import PupilList from "./PupilList.svelte";
  import AddPupils from "./roster/AddPupils.svelte";
  import { readPasted } from "./roster/pastedText";
  import TeacherLayout from "./TeacherLayout.svelte";

  let { id }: { id: string } = $props();

  let adding = $state(untrack(() => readPasted(id) !== ""));
</script>

<ClassLoader {id}>
  {#snippet children(board, feed)}
    {const running = $derived(board.lesson && board.lesson.status !== "over")}
    <TeacherLayout title={board.name} back={{ href: links.teacher, label: t("teacher-classes") }}>
      {#if adding || !board.pupils.length}
        <AddPupils {board} {feed} onclose={() => (adding = false)} />
      {:else}
        <div class="buttons">
          {#if running}
            <a class="button primary" href={links.lesson(id)} data-spot="lesson">
              {t("teacher-to-lesson.back")}
            </a>
          {:else}<LessonButton {id} text={t("teacher-to-lesson")} />{/if}
          <a class="button" href={links.cards(id)} data-spot="cards">{t("teacher-to-cards")}</a>
          <a class="button" href={links.report(id)} data-spot="report">{t("teacher-to-report")}</a>
          <a class="button" href={links.worksheets(id)} data-spot="worksheets">
            {t("teacher-to-worksheets")}
          </a>
        </div>
        {#if !board.lesson}<p class="caption-text">{t("teacher-to-cards.first")}</p>{/if}
        <section class="panel">
          <div class="heading">
            <h2>{t("teacher-pupils", { count: board.pupils.length })}</h2>
            <button class="button" data-spot="add-pupils" onclick={() => (adding = true)}>
              <Icon name="plus" />{t("roster-title")}
            </button>
          </div>
          <PupilList {board} {feed} />
        </section>
      {/if}
      {#if !adding}<ClassActions {board} {feed} />{/if}
    </TeacherLayout>
  {/snippet}
</ClassLoader>

<style>
  h2 {
    white-space: nowrap;
  }
</style>
