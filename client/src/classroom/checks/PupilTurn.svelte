<!-- Shows one pupil's turn at a check. It gives no marks, since the next child is looking on. -->
<script lang="ts">
  import art from "pictures:../../learning/checks/art";
  import { onMount, untrack } from "svelte";
  import { afterDelay, everyInterval, stopAll } from "../../browser/effects";
  import { t } from "../../i18n/i18n.svelte";
  import CheckIntro from "../../learning/checks/CheckIntro.svelte";
  import CheckMessage from "../../learning/checks/CheckMessage.svelte";
  import CheckQuestion from "../../learning/checks/CheckQuestion.svelte";
  import CheckScreen from "../../learning/checks/CheckScreen.svelte";
  import Alert from "../../ui/forms/Alert.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { guardOnArrival } from "../../ui/input/tapGuard";
  import { refusalText } from "../../ui/refusals";
  import { lessonFeed } from "../pupil/lessonFeed.svelte";
  import type { CheckTurn } from "./checkTurn.svelte";

  let { turn: given, onend }: { turn: CheckTurn; onend: () => void } = $props();

  const [RESEND_MS, END_SHOWN_MS] = [3_000, 10_000];

  const turn = untrack(() => given);
  const { run, pupil } = turn;
  const isPlacement = untrack(() => lessonFeed.lesson?.check === "placement");

  const status = $derived(
    lessonFeed.lesson?.id === turn.lesson ? lessonFeed.lesson.status : "over",
  );
  const isDone = $derived(turn.finished || run.phase === "over");
  const isOver = $derived(isDone || !!turn.refusal || status === "finishing" || status === "over");
  const canLeave = $derived(isOver && !turn.hasUnsent);

  onMount(() => {
    void turn.send();
    const resend = everyInterval(RESEND_MS, () => void turn.send());
    return stopAll(lessonFeed.blockNavigation(), resend, () => turn.close());
  });

  $effect(() => {
    if (isOver || status === "paused") untrack(() => run.pause());
  });

  $effect(() => (canLeave ? afterDelay(END_SHOWN_MS, onend) : undefined));
</script>

<CheckScreen {run} title={pupil.name} unnumbered={isPlacement || isOver}>
  {#snippet back()}
    {#if run.phase === "waiting" && !isOver && !turn.hasUnsent}
      <button class="button" data-spot="not-me" onclick={onend}>
        <Icon name="back" />{t("password-not-me")}
      </button>
    {/if}
  {/snippet}
  {#if isOver}
    <CheckMessage
      picture={art.end}
      title={t(isDone ? "check-end" : "turn-stopped", { name: pupil.name })}
    >
      {#if turn.refusal}
        <Alert text={refusalText(turn.refusal)} />
      {:else}
        <p role="status" data-ending>{t(turn.hasUnsent ? "turn-end.sending" : "turn-end")}</p>
      {/if}
      {#if canLeave}
        <button
          class="button primary large"
          data-spot="done"
          onclick={onend}
          {@attach guardOnArrival}
        >
          {t("turn-end.go")}
        </button>
      {/if}
    </CheckMessage>
  {:else if run.phase === "waiting"}
    <CheckIntro {run} about={isPlacement ? t("turn-placement") : undefined} />
  {:else}
    <CheckQuestion {run} />
  {/if}
</CheckScreen>
