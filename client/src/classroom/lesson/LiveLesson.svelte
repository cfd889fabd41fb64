<!-- Shows a lesson in progress, with short names only and no word of anyone's mistakes. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { ServerAddress } from "../../codes/serverAddress.svelte";
  import { formatList, t } from "../../i18n/i18n.svelte";
  import { pauseLesson, ringBell } from "../../net/classroomApi";
  import type { ClassBoard, LessonOnBoard } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import type { ClassFeed } from "../teacher/classFeed.svelte";
  import TeacherLayout from "../teacher/TeacherLayout.svelte";
  import AbsentPupils from "./AbsentPupils.svelte";
  import ClassCode from "./ClassCode.svelte";
  import Countdown from "./Countdown.svelte";
  import LiveTables from "./LiveTables.svelte";
  import { playingAmong } from "./seating";
  import { setShownLesson } from "./shownLesson.svelte";
  import SignInPanel from "./SignInPanel.svelte";

  let { board, lesson, feed }: { board: ClassBoard; lesson: LessonOnBoard; feed: ClassFeed } =
    $props();

  const serverAddress = new ServerAddress();
  const request = new AsyncAction();

  let open = $state<"sign-in" | "finish" | "end" | null>(null);

  const lessonId = $derived(lesson.id);
  const paused = $derived(lesson.status === "paused");
  const seated = $derived(lesson.tables.flatMap(({ seats }) => seats.map(({ pupil }) => pupil)));
  const missing = $derived(
    board.pupils.filter(({ id, present, locked }) => locked || !(present || seated.includes(id))),
  );
  const playing = $derived(playingAmong(lesson, board.pupils));
  const onclose = () => (open = null);

  $effect(() => setShownLesson(lessonId));
</script>

<TeacherLayout
  title={board.name}
  back={{ href: links.class(board.id), label: t("teacher-open-class") }}
  wide
>
  {#snippet tools()}
    {#if lesson.status !== "finishing"}
      <Countdown {lesson} />
      <button
        class={["button", { primary: paused }]}
        data-spot={paused ? "resume" : "pause"}
        onclick={() => request.run(() => feed.change(pauseLesson, { paused: !paused }))}
      >
        {t(paused ? "lesson-resume" : "lesson-pause")}
      </button>
      <button class="button" data-spot="finish" onclick={() => (open = "finish")}>
        {t("lesson-finish")}
      </button>
    {/if}
    <button class="button" data-spot="end" onclick={() => (open = "end")}>{t("lesson-end")}</button>
  {/snippet}

  {#if request.error}<Alert text={request.error} />{/if}
  <div class="notices flex-wrap">
    {#if lesson.status !== "playing"}
      <p role="status" data-status={lesson.status}>{t(`lesson-${lesson.status}`)}</p>
    {/if}
    {#if lesson.status !== "finishing"}
      <button class="sign-in" data-spot="door" onclick={() => (open = "sign-in")}>
        {#if board.open_seconds}
          <span>{t("lesson-late")}</span>
          {#if serverAddress.known && !serverAddress.localOnly}<b>{serverAddress.displayed}</b>{/if}
          <ClassCode code={board.code} />
        {:else}
          <span>{t("lesson-door-closed")}</span>
        {/if}
        <u>{t(board.open_seconds ? "lesson-late.qr" : "lesson-door-open")}</u>
      </button>
    {/if}
  </div>
  <LiveTables {board} {lesson} {feed} />
  <AbsentPupils pupils={missing} {feed} />

  {#if open === "sign-in"}
    <Sheet title={t("lesson-late")} {onclose}>
      <SignInPanel {board} {feed} {serverAddress} />
    </Sheet>
  {:else if open}
    <ConfirmSheet
      textId="lesson-{open}"
      variables={{ names: formatList(playing), count: playing.length }}
      act={() => feed.change(ringBell, { at_once: open === "end" })}
      {onclose}
    />
  {/if}
</TeacherLayout>

<style>
  .notices {
    gap: 8px;
    font-size: clamp(1rem, 1.4vw, 1.6rem);
  }

  .notices > * {
    display: flex;
    flex: auto;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 1em;
    min-height: 3em;
    padding: 4px 12px;
    border-radius: var(--radius);
  }

  p {
    background: var(--sun);
    font-weight: 900;
  }

  .sign-in {
    --code: 2.1em;
    background: #fff;
  }

  b {
    font-size: 1.4em;
    overflow-wrap: anywhere;
  }

  u {
    color: var(--leaf-dark);
    font-size: 0.875em;
  }
</style>
