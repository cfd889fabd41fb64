<!-- Lets the teacher choose a check and start it. It begins as the last one was. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import NumberSelect from "../../learning/goals/NumberSelect.svelte";
  import { DEFAULT_GOAL, range } from "../../learning/goals/presets";
  import TablePicker from "../../learning/goals/TablePicker.svelte";
  import { beginClassCheck, openSignIn } from "../../net/classroomApi";
  import type { CheckSetup, ClassBoard, ClassChecks } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import Choice from "../../ui/forms/Choice.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { ClassFeed } from "../teacher/classFeed.svelte";
  import ExtraTime from "./ExtraTime.svelte";
  import { kindText } from "./teacherTexts";

  interface Props {
    board: ClassBoard;
    feed: ClassFeed;
    last: CheckSetup | undefined;
    lastExtraTime: ClassChecks["extra_time"];
  }

  let { board, feed, last, lastExtraTime }: Props = $props();

  const KINDS = ["placement", "year4", "own"] as const;
  const FACTS = ["goal", "chosen"] as const;
  const COUNTS = [5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100];
  const SECONDS = [null, ...range(2, 30)];

  const own = untrack(() => (last?.kind === "own" ? last : null));
  let kind = $state(untrack(() => last?.kind) ?? "placement");
  let facts = $state<(typeof FACTS)[number]>(own?.tables ? "chosen" : "goal");
  let tables = $state.raw(own?.tables ?? DEFAULT_GOAL.tables);
  let count = $state(own?.count ?? 20);
  let seconds = $state(own ? own.seconds : DEFAULT_GOAL.seconds);
  let extraTime = $state.raw(untrack(() => lastExtraTime));

  const starting = new AsyncAction();
  const here = $derived(board.pupils.filter(({ present }) => present).length);

  async function start() {
    const chosen = kind === "own" && { count, seconds, tables: facts === "goal" ? null : tables };
    const stillHere = ([id]: [string, unknown]) => board.pupils.some((pupil) => pupil.id === id);
    const extra_time = Object.fromEntries(Object.entries(extraTime).filter(stillHere));
    await feed.change(openSignIn, { open: true });
    await feed.change(beginClassCheck, { kind, ...chosen, extra_time });
  }
</script>

<section class="panel">
  <Choice name="check" title={t("checks")} untitled values={KINDS} bind:value={kind}>
    {#snippet label(one)}{kindText(one)}{/snippet}
  </Choice>
  {#if kind === "placement"}
    <p>{t("class-check-placement")}</p>
  {:else if kind === "year4"}
    <p>{t("check-start.year4")}</p>
    <p class="caption-text">{t("check-unofficial.full")}</p>
  {:else}
    <Choice name="facts" title={t("class-check-facts")} values={FACTS} bind:value={facts}>
      {#snippet label(one)}{t(`class-check-facts.${one}`)}{/snippet}
    </Choice>
    {#if facts === "chosen"}<TablePicker bind:tables />{/if}
    <NumberSelect name="count" label={t("check-start.count")} values={COUNTS} bind:value={count} />
    <NumberSelect
      name="seconds"
      label={t("check-start.seconds")}
      values={SECONDS}
      text={(seconds) => (seconds ? t("goal-seconds.value", { seconds }) : t("check-untimed"))}
      bind:value={seconds}
    />
  {/if}
  <ExtraTime pupils={board.pupils} bind:chosen={extraTime} />
  <p class="caption-text" data-present>
    {t("class-check-here", { count: here, enrolled: board.pupils.length })}
  </p>
  {#if starting.error}<Alert text={starting.error} />{/if}
  <button
    class="button primary large"
    data-spot="start"
    disabled={starting.busy}
    onclick={() => starting.run(start)}
  >
    <Icon name="play" />{t("class-check-start")}
  </button>
</section>
