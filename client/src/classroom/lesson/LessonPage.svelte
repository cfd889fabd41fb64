<!-- Shows a lesson's set-up, its live tables or its results. Any may be on the projector. -->
<script lang="ts">
  import { keepScreenAwake } from "../../browser/effects";
  import { links } from "../../browser/route.svelte";
  import { listGames } from "../../net/api";
  import ErrorPage from "../../ui/page/ErrorPage.svelte";
  import LoadingPage from "../../ui/page/LoadingPage.svelte";
  import { errorText } from "../../ui/refusals";
  import ClassLoader from "../teacher/ClassLoader.svelte";
  import LessonResults from "./LessonResults.svelte";
  import LessonSetup from "./LessonSetup.svelte";
  import LiveLesson from "./LiveLesson.svelte";
  import Redirect from "./Redirect.svelte";
  import { shownLesson } from "./shownLesson.svelte";
  import "./texts";

  let { id }: { id: string } = $props();

  $effect(keepScreenAwake);
</script>

<ClassLoader {id}>
  {#snippet children(board, feed)}
    {#if board.lesson?.check && board.lesson.status !== "over"}
      <Redirect to={links.checks(id)} />
    {:else if board.lesson && board.lesson.status !== "over"}
      <LiveLesson {board} lesson={board.lesson} {feed} />
    {:else if board.lesson && !board.lesson.check && board.lesson.id === shownLesson()}
      <LessonResults {board} lesson={board.lesson} {feed} />
    {:else}
      {#await listGames()}
        <LoadingPage />
      {:then games}
        <LessonSetup {board} {feed} {games} />
      {:catch error}
        <ErrorPage text={errorText(error)} retry />
      {/await}
    {/if}
  {/snippet}
</ClassLoader>
