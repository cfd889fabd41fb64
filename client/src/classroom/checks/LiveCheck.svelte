<!-- Shows who has finished the check that is going on. It may be on the projector, so no marks. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { ServerAddress } from "../../codes/serverAddress.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { pauseLesson, ringBell } from "../../net/classroomApi";
  import type { ClassBoard, LessonOnBoard } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";
  import Icon from "../../ui/Icon.svelte";
  import ProfileAvatar from "../../ui/ProfileAvatar.svelte";
  import AbsentPupils from "../lesson/AbsentPupils.svelte";
  import SignInPanel from "../lesson/SignInPanel.svelte";
  import type { ClassFeed } from "../teacher/classFeed.svelte";
  import TeacherLayout from "../teacher/TeacherLayout.svelte";
  import { kindText } from "./teacherTexts";

  interface Props {
    board: ClassBoard;
    lesson: LessonOnBoard;
    feed: ClassFeed;
    onshown: (lesson: string) => void;
  }

  let { board, lesson, feed, onshown }: Props = $props();

  const serverAddress = new ServerAddress();
  const request = new AsyncAction();

  let asking = $state(false);

  const paused = $derived(lesson.status === "paused");
  const hasFinished = ({ id }: { id: string }) => lesson.checked.includes(id);
  const taking = $derived(board.pupils.filter((one) => one.present || hasFinished(one)));
  const working = $derived(taking.filter((one) => !hasFinished(one)).length);
  const finish = () => feed.change(ringBell, {});

  $effect(() => {
    if (lesson.status === "over") location.replace(links.checks(board.id, lesson.id));
    else onshown(lesson.id);
  });
</script>

<TeacherLayout
  title="{kindText(lesson.check ?? 'own')}: {board.name}"
  back={{ href: links.class(board.id), label: t("teacher-open-class") }}
  wide
>
  {#snippet tools()}
    <button
      class={["button", { primary: paused }]}
      data-spot={paused ? "resume" : "pause"}
      onclick={() => request.run(() => feed.change(pauseLesson, { paused: !paused }))}
    >
      {t(paused ? "lesson-resume" : "lesson-pause")}
    </button>
    <button
      class={["button", { primary: taking.length && !working }]}
      data-spot="finish"
      onclick={() => (working ? (asking = true) : request.run(finish))}
    >
      {t("live-check-finish")}
    </button>
  {/snippet}

  {#if request.error}<Alert text={request.error} />{/if}
  <div class="columns v-stack">
    <section class="panel">
      <h2 role="status" data-finished>
        {t("live-check", { count: taking.length - working, all: taking.length })}
      </h2>
      <p class={paused ? "paused" : "caption-text"}>
        {t(paused ? "live-check.paused" : "live-check.about")}
      </p>
      <ul>
        {#each taking as pupil (pupil.id)}
          <li class={["h-stack", { done: hasFinished(pupil) }]} data-pupil={pupil.id}>
            <ProfileAvatar avatar={pupil.avatar} />
            <span>{pupil.name}</span>
            {#if hasFinished(pupil)}
              <Icon name="check" /><span class="sr-only">{t("live-check.done")}</span>
            {/if}
          </li>
        {/each}
      </ul>
    </section>
    <section class="panel">
      <SignInPanel {board} {feed} {serverAddress} />
      <AbsentPupils pupils={board.pupils.filter((one) => !taking.includes(one))} {feed} />
    </section>
  </div>

  {#if asking}
    <ConfirmSheet
      textId="live-check-finish"
      variables={{ count: working }}
      act={finish}
      onclose={() => (asking = false)}
    />
  {/if}
</TeacherLayout>

<style>
  ul {
    --avatar: 2em;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.2em, 1fr));
    gap: 6px;
    font-size: clamp(0.9375rem, 1.4vw, 1.6rem);
  }

  li {
    gap: 6px;
    padding: 4px 8px 4px 4px;
    border-radius: var(--radius);
    background: var(--cream);
    font-weight: 800;
  }

  li span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .done {
    background: var(--leaf);
    color: #fff;
  }

  .paused {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--sun);
    font-weight: 900;
  }

  @media (min-width: 900px) {
    .columns {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
      align-items: start;
    }
  }
</style>
