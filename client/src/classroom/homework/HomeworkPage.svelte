<!-- A class's homework: setting it, who has done it, the earlier ones, and the home cards. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { timeZone } from "../../browser/timeZone";
  import { ServerAddress } from "../../codes/serverAddress.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { listHomeCards, listHomework, setHomework } from "../../net/classroomApi";
  import type { CardInUse, ClassHomework } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { errorText } from "../../ui/refusals";
  import Sheet from "../../ui/Sheet.svelte";
  import ClassLoader from "../teacher/ClassLoader.svelte";
  import { ClassSettings } from "../teacher/classSettings.svelte";
  import { asTeacher } from "../teacher/session.svelte";
  import TeacherLayout from "../teacher/TeacherLayout.svelte";
  import HomeCardsPanel from "./HomeCardsPanel.svelte";
  import HomeworkForm from "./HomeworkForm.svelte";
  import HomeworkPanel from "./HomeworkPanel.svelte";
  import ReachNote from "./ReachNote.svelte";
  import { suggestHomework, type Draft } from "./suggestion";
  import { homeworkText } from "./texts";

  let { id }: { id: string } = $props();

  let loaded = $state.raw<[ClassHomework, CardInUse[], ClassSettings]>();
  let error = $state<string | null>(null);
  let chosenId = $state<string>();
  let settingNext = $state(false);

  const serverAddress = new ServerAddress();

  const fetchAll = (token: string) =>
    Promise.all([
      listHomework(token, id, timeZone()),
      listHomeCards(token, id),
      ClassSettings.load(id),
    ]);

  async function load() {
    try {
      [loaded, error] = [await asTeacher(fetchAll), null];
    } catch (cause) {
      error = errorText(cause);
    }
  }

  /** With no first day, the server's today is taken, even if this page was opened yesterday. */
  async function set({ first_day, ...draft }: Draft) {
    const later = first_day > loaded![0].today ? first_day : null;
    const made = await asTeacher(setHomework, id, { ...draft, first_day: later, ...timeZone() });
    await load();
    [chosenId, settingNext] = [made.id, false];
  }

  void load();
</script>

<svelte:document onvisibilitychange={() => document.hidden || load()} />

<ClassLoader {id}>
  {#snippet children(board)}
    <TeacherLayout
      title={t("class-homework", { name: board.name })}
      back={{ href: links.class(id), label: t("class-homework.back") }}
    >
      {#if error}<Alert text={error} />{/if}
      {#if !board.pupils.length}
        <p class="panel">{t("class-homework.no-pupils")}</p>
      {:else if loaded}
        {const [listed, cards, { goal, archived }] = $derived(loaded)}
        {const { today, homework } = $derived(listed)}
        {const current = $derived(homework.filter(({ last_day }) => last_day >= today).at(-1))}
        {const shown = $derived(
          homework.find(({ id }) => id === chosenId) ?? current ?? homework.at(0),
        )}
        {#snippet form()}
          <HomeworkForm start={suggestHomework(listed, goal.tables)} {today} isNew save={set} />
        {/snippet}

        {#if archived}
          <p class="panel">{t("refused-class_archived")}</p>
        {:else if !current}
          <section class="panel">
            <h2>{t("homework-form")}</h2>
            {@render form()}
          </section>
        {/if}
        {#if !archived}<ReachNote {serverAddress} />{/if}
        {#if homework.length > 1 || current}
          <div class="buttons">
            {#if homework.length > 1}
              <select
                class="field"
                data-spot="which-homework"
                aria-label={t("class-homework.which")}
                bind:value={() => shown?.id, (id) => (chosenId = id)}
              >
                {#each homework as one (one.id)}
                  <option value={one.id}>{homeworkText(one, today)}</option>
                {/each}
              </select>
            {/if}
            {#if current && !archived}
              <button class="button" data-spot="next-homework" onclick={() => (settingNext = true)}>
                <Icon name="plus" />{t("homework-form.next")}
              </button>
            {/if}
          </div>
        {/if}
        {#if shown}
          {#key shown.id}
            <HomeworkPanel
              classId={id}
              homework={shown}
              {today}
              {cards}
              {archived}
              onchanged={load}
            />
          {/key}
        {/if}
        {#if !archived}<HomeCardsPanel classId={id} {cards} onchanged={load} />{/if}

        {#if settingNext}
          <Sheet title={t("homework-form.next")} onclose={() => (settingNext = false)}>
            {@render form()}
          </Sheet>
        {/if}
      {/if}
    </TeacherLayout>
  {/snippet}
</ClassLoader>

<style>
  select {
    flex: 1 1 20rem;
    text-overflow: ellipsis;
  }
</style>
