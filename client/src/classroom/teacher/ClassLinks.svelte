<!-- Leads to a class's lesson and its other pages. An archived class has only its records. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { ClassBoard } from "../../net/types";
  import LessonButton from "../lesson/LessonButton.svelte";

  let { board, archived }: { board: ClassBoard; archived: boolean } = $props();

  const RECORDS = ["report", "homework", "checks", "lessons"] as const;
  const PAGES = [...RECORDS, "worksheets", "cards"] as const;
</script>

{#if !archived}
  <div class="buttons">
    {#if board.lesson && board.lesson.status !== "over"}
      <a class="button primary" href={links.lesson(board.id)} data-spot="lesson">
        {t("teacher-to-lesson.back")}
      </a>
    {:else}<LessonButton id={board.id} text={t("teacher-to-lesson")} />{/if}
  </div>
{/if}
<nav>
  {#each archived ? RECORDS : PAGES as page (page)}
    <a class="button small" href={links[page](board.id)} data-spot={page}>
      {t(`teacher-to-${page}`)}
    </a>
  {/each}
</nav>
{#if !archived && !board.lesson}<p class="caption-text">{t("teacher-to-cards.first")}</p>{/if}

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    gap: 6px;
    text-align: center;
  }
</style>
