<!-- Lists the teacher's classes, with the archived ones folded away, and adds a new one. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { createClass, listClasses } from "../../net/classroomApi";
  import { refusalOf } from "../../net/errors";
  import type { ListedClass } from "../../net/types";
  import Folded from "../../ui/Folded.svelte";
  import Icon from "../../ui/Icon.svelte";
  import ErrorPage from "../../ui/page/ErrorPage.svelte";
  import LoadingPage from "../../ui/page/LoadingPage.svelte";
  import { teacherRefusalText } from "../../ui/refusals";
  import Sheet from "../../ui/Sheet.svelte";
  import LessonButton from "../lesson/LessonButton.svelte";
  import AccountActions from "./AccountActions.svelte";
  import { asTeacher } from "./session.svelte";
  import TeacherForm from "./TeacherForm.svelte";
  import TeacherLayout from "./TeacherLayout.svelte";
  import TextField from "./TextField.svelte";

  const listing = asTeacher(listClasses);

  let adding = $state(false);
  let name = $state("");

  const send = async () =>
    location.assign(links.class((await asTeacher(createClass, { name })).id));
</script>

{#snippet newClass()}
  <TeacherForm name="create-class" action={t("teacher-new-class.go")} {send}>
    <TextField
      label={t("teacher-class-name")}
      placeholder={t("teacher-class-name.example")}
      name="class"
      bind:value={name}
    />
  </TeacherForm>
{/snippet}

{#snippet row({ id, name, archived, shared_by }: ListedClass)}
  <section class="panel">
    <div class="class flex-wrap">
      <div class="name">
        <h2>{name}</h2>
        {#if shared_by}<p class="caption-text">
            {t("teacher-shared-by", { name: shared_by })}
          </p>{/if}
      </div>
      <div class="buttons">
        <a class="button" href={links.class(id)} data-spot="class:{id}">
          {t("teacher-open-class")}
        </a>
        {#if !archived}<LessonButton {id} text={t("teacher-to-lesson")} />{/if}
      </div>
    </div>
  </section>
{/snippet}

{#await listing}
  <LoadingPage />
{:then classes}
  {const archived = classes.filter((one) => one.archived)}
  <TeacherLayout title={t("teacher-classes")} back={{ href: links.home, label: t("home") }}>
    {#each classes.filter((one) => !one.archived) as one (one.id)}{@render row(one)}{/each}
    {#if classes.length}
      <div class="buttons">
        <button class="button" data-spot="new-class" onclick={() => (adding = true)}>
          <Icon name="plus" />{t("teacher-new-class")}
        </button>
      </div>
    {:else}
      <section class="panel first">
        <h2>{t("teacher-new-class.first")}</h2>
        {@render newClass()}
      </section>
    {/if}
    {#if archived.length}
      <Folded name="archive" title={t("teacher-archived.list", { count: archived.length })}>
        {#each archived as one (one.id)}{@render row(one)}{/each}
      </Folded>
    {/if}
    <AccountActions />
  </TeacherLayout>
{:catch error}
  <ErrorPage text={teacherRefusalText(refusalOf(error))} retry />
{/await}

{#if adding}
  <Sheet title={t("teacher-new-class")} onclose={() => (adding = false)}>
    {@render newClass()}
  </Sheet>
{/if}

<style>
  .class {
    align-items: center;
    gap: 8px;
  }

  .name {
    flex: 100 1 12rem;
    overflow-wrap: anywhere;
  }

  .class .buttons {
    flex: auto;
  }

  .first {
    width: 100%;
    max-width: 30rem;
    margin: 8vh auto 0;
  }
</style>
