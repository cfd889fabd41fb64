<!-- Prepares a check while the pupils sign in, and lists the past ones. It shows no marks. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { links } from "../../browser/route.svelte";
  import { ServerAddress } from "../../codes/serverAddress.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { listClassChecks, openSignIn } from "../../net/classroomApi";
  import type { ClassBoard } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { errorText } from "../../ui/refusals";
  import AbsentPupils from "../lesson/AbsentPupils.svelte";
  import SignInPanel from "../lesson/SignInPanel.svelte";
  import type { ClassFeed } from "../teacher/classFeed.svelte";
  import { asTeacher } from "../teacher/session.svelte";
  import TeacherLayout from "../teacher/TeacherLayout.svelte";
  import CheckForm from "./CheckForm.svelte";
  import PastChecks from "./PastChecks.svelte";

  let { board, feed }: { board: ClassBoard; feed: ClassFeed } = $props();

  const serverAddress = new ServerAddress();
  const load = () => untrack(() => asTeacher(listClassChecks, board.id));

  let loading = $state.raw(load());

  const isInLesson = $derived(!!board.lesson && board.lesson.status !== "over");
  const canBegin = $derived(!board.archived && !isInLesson && board.pupils.length > 0);
  const absent = $derived(board.pupils.filter(({ present }) => !present));

  // Sign-in opens on arrival, as for a lesson. A reload does not undo the teacher's closing it.
  onMount(() => {
    if (!canBegin || history.state?.openedSignIn) return;
    history.replaceState({ ...history.state, openedSignIn: true }, "");
    feed.change(openSignIn, { open: true }).catch(() => {}); // the panel then offers to open it
  });
</script>

<TeacherLayout
  title="{t('checks')}: {board.name}"
  back={{ href: links.class(board.id), label: t("teacher-open-class") }}
  wide={canBegin}
>
  <div class={["v-stack", { columns: canBegin }]}>
    <section class="panel">
      {#if canBegin}
        <SignInPanel {board} {feed} {serverAddress} />
        <AbsentPupils pupils={absent} {feed} />
      {:else if isInLesson}
        <p>{t("refused-lesson_running")}</p>
        <a class="button" href={links.lesson(board.id)}>{t("class-check-to-lesson")}</a>
      {:else}
        <p>{t(board.archived ? "refused-class_archived" : "lesson-no-pupils")}</p>
      {/if}
    </section>
    {#await loading then { checks, extra_time }}
      {#if canBegin}<CheckForm {board} {feed} last={checks[0]?.setup} lastExtraTime={extra_time} />{/if}
      <PastChecks id={board.id} {checks} />
    {:catch error}
      <section class="panel">
        <Alert text={errorText(error)} />
        <button class="button" data-spot="retry" onclick={() => (loading = load())}>
          {t("try-again")}
        </button>
      </section>
    {/await}
  </div>
</TeacherLayout>

<style>
  @media (min-width: 760px) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
    }
  }

  @media (min-width: 1180px) {
    .columns {
      grid-template-columns: minmax(0, 4fr) minmax(0, 4fr) minmax(0, 3fr);
    }
  }
</style>
