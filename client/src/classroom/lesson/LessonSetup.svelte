<!-- Prepares a lesson: pupils sign in, while the teacher picks the game and checks the seating. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { links } from "../../browser/route.svelte";
  import { ServerAddress } from "../../codes/serverAddress.svelte";
  import { deckRefusalText } from "../../decks/refusals";
  import { t } from "../../i18n/i18n.svelte";
  import { beginLesson } from "../../net/classroomApi";
  import type { ClassBoard, GameInfo } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { ClassFeed } from "../teacher/classFeed.svelte";
  import TeacherLayout from "../teacher/TeacherLayout.svelte";
  import AbsentPupils from "./AbsentPupils.svelte";
  import { LessonSettings } from "./lessonSettings.svelte";
  import { toPlan } from "./seating";
  import SeatingPlan from "./SeatingPlan.svelte";
  import { SeatingProposal } from "./seatingProposal.svelte";
  import SettingsPanel from "./SettingsPanel.svelte";
  import SignInPanel from "./SignInPanel.svelte";

  let { board, feed, games }: { board: ClassBoard; feed: ClassFeed; games: GameInfo[] } = $props();

  const lessonSettings = untrack(() => new LessonSettings(board.id, games));
  const proposal = new SeatingProposal(() => board, lessonSettings);
  const serverAddress = new ServerAddress();
  const starting = new AsyncAction((refusal) =>
    deckRefusalText(refusal, lessonSettings.game.settings.deck?.name),
  );

  $effect(() => lessonSettings.save());

  function start() {
    const { setting, minutes, help } = lessonSettings;
    const deck = lessonSettings.game.settings.deck?.data;
    const tables = toPlan(proposal.seating.tables);
    return feed.change(beginLesson, { ...setting, minutes, help, tables, deck });
  }
</script>

<TeacherLayout
  title={board.name}
  back={{ href: links.class(board.id), label: t("teacher-open-class") }}
  wide
>
  <div class="columns v-stack">
    <section class="panel">
      <SignInPanel {board} {feed} {serverAddress} />
      <AbsentPupils pupils={board.pupils.filter(({ present }) => !present)} {feed} />
    </section>
    <SettingsPanel classId={board.id} {lessonSettings} ownTables={proposal.hasOwnTables} />
    <section class="panel tables">
      {#if board.pupils.length}
        <SeatingPlan {proposal} settings={lessonSettings} enrolled={board.pupils.length}>
          <div class="go">
            {#if starting.error}<Alert text={starting.error} />{/if}
            <button
              class="button primary large"
              data-spot="start"
              disabled={starting.busy || !proposal.parties.length}
              onclick={() => starting.run(start)}
            >
              <Icon name="play" />{t("lesson-start")}
            </button>
          </div>
        </SeatingPlan>
      {:else}
        <p>{t("lesson-no-pupils")}</p>
        <a class="button" href={links.class(board.id)}>{t("roster-title")}</a>
      {/if}
    </section>
  </div>
</TeacherLayout>

<style>
  .columns {
    flex: 1;
  }

  .go {
    position: sticky;
    bottom: 6px;
    display: grid;
    gap: 6px;
    margin-top: auto;
  }

  .go button:disabled {
    --edge: var(--line);
    background: var(--cream);
    color: var(--ink-soft);
    opacity: 1;
  }

  @media (min-width: 760px) {
    .columns {
      grid-template-columns: 1fr 1fr;
    }

    .tables {
      grid-column: span 2;
    }
  }

  @media (min-width: 1180px) {
    .columns {
      grid-template-columns: minmax(0, 3fr) min(22.5rem, 34vw) minmax(0, 4fr);
    }

    .tables {
      grid-column: auto;
    }
  }
</style>
