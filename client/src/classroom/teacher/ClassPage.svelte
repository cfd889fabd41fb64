<!-- Shows one class: the ways to its other pages, its goal, and its pupils. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import Icon from "../../ui/Icon.svelte";
  import ErrorPage from "../../ui/page/ErrorPage.svelte";
  import LoadingPage from "../../ui/page/LoadingPage.svelte";
  import { teacherRefusalText } from "../../ui/refusals";
  import ArchivedNotice from "./ArchivedNotice.svelte";
  import ClassActions from "./ClassActions.svelte";
  import ClassGoal from "./ClassGoal.svelte";
  import ClassLinks from "./ClassLinks.svelte";
  import ClassLoader from "./ClassLoader.svelte";
  import { ClassSettings } from "./classSettings.svelte";
  import PupilList from "./PupilList.svelte";
  import AddPupils from "./roster/AddPupils.svelte";
  import { readPasted } from "./roster/pastedText";
  import TeacherLayout from "./TeacherLayout.svelte";

  let { id }: { id: string } = $props();

  let adding = $state(untrack(() => readPasted(id) !== ""));
  let settings = $state.raw<ClassSettings>();

  const loading = new AsyncAction(teacherRefusalText);
  void loading.run(async () => void (settings = await ClassSettings.load(id)));
</script>

<ClassLoader {id}>
  {#snippet children(board, feed)}
    {#if settings}
      <TeacherLayout title={board.name} back={{ href: links.teacher, label: t("teacher-classes") }}>
        {#if settings.archived}<ArchivedNotice {settings} />{/if}
        {#if !settings.archived && (adding || !board.pupils.length)}
          <AddPupils {board} {feed} onclose={() => (adding = false)} />
        {:else}
          <ClassLinks {board} archived={settings.archived} />
          {#if !settings.archived}<ClassGoal {settings} />{/if}
          <section class="panel">
            <div class="heading">
              <h2>{t("teacher-pupils", { count: board.pupils.length })}</h2>
              {#if !settings.archived}
                <button class="button" data-spot="add-pupils" onclick={() => (adding = true)}>
                  <Icon name="plus" />{t("roster-title")}
                </button>
              {/if}
            </div>
            <PupilList {board} {feed} {settings} />
          </section>
        {/if}
        {#if settings.archived || !adding}<ClassActions {board} {feed} {settings} />{/if}
      </TeacherLayout>
    {:else if loading.error}
      <ErrorPage text={loading.error} retry />
    {:else}
      <LoadingPage />
    {/if}
  {/snippet}
</ClassLoader>

<style>
  h2 {
    white-space: nowrap;
  }
</style>
