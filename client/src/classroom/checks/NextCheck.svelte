<!-- Prepares a check while the pupils sign in, and lists the past ones. It shows no marks. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { links } from "../../browser/route.svelte";
  import { ServerAddress } from "../../codes/serverAddress.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { listClassChecks } from "../../net/classroomApi";
  import type { ClassBoard, ClassChecks } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import AbsentPupils from "../lesson/AbsentPupils.svelte";
  import SignInPanel from "../lesson/SignInPanel.svelte";
  import type { ClassFeed } from "../teacher/classFeed.svelte";
  import { asTeacher } from "../teacher/session.svelte";
  import TeacherLayout from "../teacher/TeacherLayout.svelte";
  import CheckForm from "./CheckForm.svelte";
  import PastChecks from "./PastChecks.svelte";

  let { board, feed }: { board: ClassBoard; feed: ClassFeed } = $props();

  const serverAddress = new ServerAddress();
  const loading = new AsyncAction();

  let past = $state.raw<ClassChecks>();

  const isInLesson = $derived(!!board.lesson && board.lesson.status !== "over");
  const canBegin = $derived(past?.archived === false && !isInLesson && board.pupils.length > 0);
  const absent = $derived(board.pupils.filter(({ present }) => !present));

  const load = () =>
    loading.run(async () => {
      past = await asTeacher(listClassChecks, board.id);
    });

  onMount(() => void load());
</script>

<TeacherLayout
  title="{t('checks')}: {board.name}"
  back={{ href: links.class(board.id), label: t("teacher-open-class") }}
  wide
>
  {#if past}
    <div class={["v-stack", { columns: canBegin }]}>
      <section class="panel">
        {#if canBegin}
          <SignInPanel {board} {feed} {serverAddress} />
          <AbsentPupils pupils={absent} {feed} />
        {:else if isInLesson}
          <p>{t("refused-lesson_running")}</p>
          <a class="button" href={links.lesson(board.id)}>{t("class-check-to-lesson")}</a>
        {:else}
          <p>{t(past.archived ? "refused-class_archived" : "lesson-no-pupils")}</p>
        {/if}
      </section>
      {#if canBegin}
        <CheckForm {board} {feed} last={past.checks[0]?.setup} lastExtraTime={past.extra_time} />
      {/if}
      <PastChecks id={board.id} checks={past.checks} />
    </div>
  {:else if loading.error}
    <section class="panel">
      <Alert text={loading.error} />
      <button class="button" data-spot="retry" onclick={load}>
        {t("try-again")}
      </button>
    </section>
  {/if}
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
