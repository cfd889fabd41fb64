<!-- Shows a class's next check, the one that is going on, or the results of one. -->
<script lang="ts">
  import { keepScreenAwake } from "../../browser/effects";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import ClassLoader from "../teacher/ClassLoader.svelte";
  import TeacherLayout from "../teacher/TeacherLayout.svelte";
  import CheckResults from "./CheckResults.svelte";
  import LiveCheck from "./LiveCheck.svelte";
  import NextCheck from "./NextCheck.svelte";
  import "./teacherTexts";

  let { id, lesson }: { id: string; lesson: string } = $props();

  /** Whether the teacher has said that the projector is off. */
  let isPrivate = $state(false);
  /** The check that this page has shown going on. When it ends, its results are next. */
  let followed = $state<string | null>(null);

  $effect(keepScreenAwake);
</script>

{#if lesson && isPrivate}
  <CheckResults {id} {lesson} />
{:else if lesson}
  <TeacherLayout title={t("check-results")} back={{ href: links.checks(id), label: t("checks") }}>
    <section class="panel">
      <p>{t("check-results.private")}</p>
      <button
        class="button primary large"
        data-spot="show-results"
        onclick={() => (isPrivate = true)}
      >
        {t("check-results.show")}
      </button>
    </section>
  </TeacherLayout>
{:else}
  <ClassLoader {id}>
    {#snippet children(board, feed)}
      {#if board.lesson?.check && (board.lesson.status !== "over" || board.lesson.id === followed)}
        <LiveCheck {board} {feed} lesson={board.lesson} onshown={(shown) => (followed = shown)} />
      {:else}
        <NextCheck {board} {feed} />
      {/if}
    {/snippet}
  </ClassLoader>
{/if}

<style>
  section {
    align-items: center;
    font-size: 1.2rem;
    text-align: center;
  }
</style>
