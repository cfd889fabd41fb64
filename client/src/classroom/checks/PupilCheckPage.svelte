<!-- Lets a device's pupils take the lesson's check in turn, and then returns them to the lobby. -->
<script lang="ts">
  import art from "pictures:../../learning/checks/art";
  import { afterDelay } from "../../browser/effects";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { openPupilCheck } from "../../net/classroomApi";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/page/Page.svelte";
  import ProfileAvatar from "../../ui/ProfileAvatar.svelte";
  import { lessonFeed } from "../pupil/lessonFeed.svelte";
  import PauseOverlay from "../pupil/PauseOverlay.svelte";
  import { knownClass, MAX_PUPILS_PER_DEVICE, pupils, type Pupil } from "../pupil/pupils.svelte";
  import PupilSignIn from "../pupil/PupilSignIn.svelte";
  import SignOutButtons from "../pupil/SignOutButtons.svelte";
  import { CheckTurn } from "./checkTurn.svelte";
  import { dropDraft } from "./draft";
  import PupilTurn from "./PupilTurn.svelte";
  import "./texts";

  /** After a reload, the feed needs a moment to hear of the lesson. */
  const FIRST_NEWS_MS = 3_000;

  let turn = $state.raw<CheckTurn | null>(null);
  let adding = $state(false);
  /** The turns that were finished here, of which the feed may not have heard yet. */
  let finished = $state.raw<CheckTurn[]>([]);
  let hasHeard = false;

  const opening = new AsyncAction();
  const code = $derived(knownClass()?.code);
  const lesson = $derived(lessonFeed.lesson?.check ? lessonFeed.lesson : null);
  const isAwaited = $derived(
    !!lesson && pupils().some(({ id }) => !lessonFeed.checked.includes(id)),
  );
  const isSignedIn = (pupil: { token: string }) =>
    pupils().some(({ token }) => token === pupil.token);

  const isDone = ({ id }: Pupil) =>
    lessonFeed.checked.includes(id) ||
    finished.some((one) => one.pupil.id === id && one.lesson === lesson?.id);

  $effect(() => {
    hasHeard ||= !!lessonFeed.lesson || !pupils().length;
    if (turn || isAwaited) return;
    return afterDelay(hasHeard ? 0 : FIRST_NEWS_MS, () => location.replace(links.school()));
  });

  $effect(() => {
    if (!turn || isSignedIn(turn.pupil)) return;
    endTurn();
    dropDraft();
  });

  async function beginTurn(pupil: Pupil) {
    turn = new CheckTurn(pupil, await openPupilCheck(pupil.token));
  }

  function endTurn() {
    turn?.close();
    if (turn?.finished) finished = [...finished, turn];
    turn = null;
  }
</script>

{#if turn}
  <PupilTurn {turn} onend={endTurn} />
{:else}
  <Page
    title={t(lesson?.check === "placement" ? "turn-title.placement" : "turn-title")}
    picture={art.start}
    wide
  >
    {#if adding && code}
      <PupilSignIn {code} ondone={() => (adding = false)}>
        <button class="button" data-spot="cancel" onclick={() => (adding = false)}>
          {t("door-back")}
        </button>
      </PupilSignIn>
    {:else if lesson}
      <h2>{t(pupils().length > 1 ? "turn-whose" : "door-names")}</h2>
      <div class="names flex-wrap">
        {#each pupils() as pupil (pupil.id)}
          <button
            class={["button large", { primary: !isDone(pupil) }]}
            data-spot="turn:{pupil.id}"
            disabled={isDone(pupil) || opening.busy}
            onclick={() => opening.run(() => beginTurn(pupil))}
          >
            <ProfileAvatar avatar={pupil.avatar} />{pupil.name}
            {#if isDone(pupil)}<small><Icon name="check" /> {t("turn-done")}</small>{/if}
          </button>
        {/each}
      </div>
      {#if opening.error && opening.refusal?.code !== "paused"}<Alert text={opening.error} />{/if}
      {#if code && pupils().length < MAX_PUPILS_PER_DEVICE}
        <button class="button add" data-spot="add-friend" onclick={() => (adding = true)}>
          <Icon name="plus" />{t("add-friend")}
        </button>
      {/if}
      <SignOutButtons />
    {/if}
  </Page>
{/if}
{#if lesson?.status === "paused"}<PauseOverlay />{/if}

<style>
  h2 {
    font-size: 1.3rem;
    text-align: center;
  }

  .names {
    --avatar: clamp(48px, 11vmin, 88px);
    justify-content: center;
    gap: 8px;
  }

  .names button {
    flex: 1 1 14rem;
    max-width: 26rem;
    padding-block: 8px;
    overflow-wrap: anywhere;
  }

  small {
    flex: none;
    color: var(--leaf-dark);
    font-size: 0.9375rem;
  }

  .add {
    align-self: center;
    margin-block: 12px;
  }
</style>
