<!-- Shows the results of the lesson that has just ended. The report is only linked, not shown. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { ClassBoard, LessonOnBoard } from "../../net/types";
  import type { ClassFeed } from "../teacher/classFeed.svelte";
  import SignAllOutButton from "../teacher/SignAllOutButton.svelte";
  import TeacherLayout from "../teacher/TeacherLayout.svelte";
  import LessonButton from "./LessonButton.svelte";
  import LessonsLoader from "./LessonsLoader.svelte";
  import ResultTables from "./ResultTables.svelte";

  let { board, lesson, feed }: { board: ClassBoard; lesson: LessonOnBoard; feed: ClassFeed } =
    $props();
</script>

<TeacherLayout
  title={board.name}
  back={{ href: links.class(board.id), label: t("teacher-open-class") }}
  wide
>
  <h2>{t("lesson-over")}</h2>
  <LessonsLoader classId={board.id} lessonId={lesson.id}>
    {#snippet children([past])}<ResultTables lesson={past} />{/snippet}
  </LessonsLoader>
  <div class="buttons">
    <LessonButton id={board.id} text={t("lesson-another")} />
    <SignAllOutButton {board} {feed} />
    <a class="button" href={links.report(board.id)} data-spot="report">{t("teacher-to-report")}</a>
  </div>
  <p class="caption-text">{t("lesson-over.report")}</p>
</TeacherLayout>

<style>
  h2 {
    color: var(--leaf-dark);
    font-size: clamp(1.3rem, 3vw, 2.5rem);
  }

  h2,
  p {
    text-align: center;
  }

  .buttons {
    justify-content: center;
    margin-top: 8px;
  }
</style>
