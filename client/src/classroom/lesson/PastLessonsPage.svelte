<!-- Lists a class's lessons, or shows the results of one. It may be on the projector. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { dateLocale, t } from "../../i18n/i18n.svelte";
  import type { PastLesson } from "../../net/types";
  import ClassLoader from "../teacher/ClassLoader.svelte";
  import TeacherLayout from "../teacher/TeacherLayout.svelte";
  import LessonsLoader from "./LessonsLoader.svelte";
  import { byTable } from "./results";
  import ResultTables from "./ResultTables.svelte";
  import "./texts";

  let { id, lesson: lessonId }: { id: string; lesson: string } = $props();

  const dates = $derived(
    new Intl.DateTimeFormat(dateLocale(), { dateStyle: "long", timeStyle: "short" }),
  );
  const back = $derived(
    lessonId
      ? { href: links.lessons(id), label: t("past-lessons") }
      : { href: links.class(id), label: t("teacher-open-class") },
  );

  const dateOf = ({ began_at }: PastLesson) => dates.format(1000 * began_at);
  const titleOf = ({ check, game }: PastLesson) =>
    t(check ? `past-lessons-check.${check}` : `${game}-title`);

  function linkTo(lesson: PastLesson) {
    if (lesson.ended_at === null) return lesson.check ? links.checks(id) : links.lesson(id);
    return lesson.check ? links.checks(id, lesson.id) : links.lessons(id, lesson.id);
  }

  function noteOn({ ended_at, check, games }: PastLesson) {
    if (ended_at === null) return t("past-lessons.running");
    const count = byTable(games).flatMap((table) => table.games).length;
    return check ? "" : t("past-lessons.games", { count });
  }
</script>

{#snippet row(lesson: PastLesson)}
  <a class="flex-wrap surface" href={linkTo(lesson)} data-spot="lesson:{lesson.id}">
    <b>{titleOf(lesson)}</b>
    <time>{dateOf(lesson)}</time>
    <span class="caption-text">{noteOn(lesson)}</span>
  </a>
{/snippet}

<ClassLoader {id}>
  {#snippet children(board)}
    <TeacherLayout title={board.name} {back} wide={Boolean(lessonId)}>
      <LessonsLoader classId={id} {lessonId}>
        {#snippet children(lessons)}
          {#if lessonId && lessons.length && !lessons[0].check}
            <h2>{titleOf(lessons[0])}, {dateOf(lessons[0])}</h2>
            <ResultTables lesson={lessons[0]} />
          {:else}
            <h2>{t("past-lessons")}</h2>
            {#each lessons as lesson (lesson.id)}
              {@render row(lesson)}
            {:else}
              <p>{t(lessonId ? "past-lessons.missing" : "past-lessons.none")}</p>
            {/each}
          {/if}
        {/snippet}
      </LessonsLoader>
    </TeacherLayout>
  {/snippet}
</ClassLoader>

<style>
  h2 {
    color: var(--leaf-dark);
  }

  a {
    align-items: center;
    gap: 0 12px;
    min-height: 48px;
    padding: 6px 14px;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  b {
    flex: 1 0 14rem;
    color: var(--leaf-dark);
  }

  span {
    flex: 0 1 5.5rem;
    margin-inline-start: auto;
    text-align: end;
  }
</style>
