<!-- Offers a class's rarer actions: signing everyone out, exporting, renaming and deleting. -->
<script lang="ts">
  import { saveJson } from "../../browser/download";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { deleteClass, exportClass, renameClass } from "../../net/classroomApi";
  import type { ClassBoard } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import type { ClassFeed } from "./classFeed.svelte";
  import { asTeacher } from "./session.svelte";
  import SignAllOutButton from "./SignAllOutButton.svelte";
  import TeacherForm from "./TeacherForm.svelte";
  import TextField from "./TextField.svelte";

  let { board, feed }: { board: ClassBoard; feed: ClassFeed } = $props();

  let open = $state<"rename" | "delete" | null>(null);
  let name = $state("");

  const exporting = new AsyncAction();
  const onclose = () => void (open = null);
  const rename = () => feed.change(renameClass, { name }).then(onclose);
  const save = async () =>
    saveJson(`polyana-${board.name}.json`, await asTeacher(exportClass, board.id));

  async function erase() {
    await asTeacher(deleteClass, board.id);
    location.replace(links.teacher);
  }
</script>

<div class="buttons">
  {#if board.pupils.length}
    <SignAllOutButton {board} {feed} />
    <button class="button" data-spot="export-class" onclick={() => exporting.run(save)}>
      {t("teacher-export-class")}
    </button>
  {/if}
  <button
    class="button"
    data-spot="rename-class"
    onclick={() => ([open, name] = ["rename", board.name])}
  >
    {t("teacher-rename-class")}
  </button>
  <button class="button delete" data-spot="delete-class" onclick={() => (open = "delete")}>
    {t("teacher-delete-class")}
  </button>
</div>
{#if exporting.error}<Alert text={exporting.error} />{/if}

{#if open === "rename"}
  <Sheet title={t("teacher-rename-class")} {onclose}>
    <TeacherForm name="save-class" action={t("teacher-save")} send={rename}>
      <TextField label={t("teacher-class-name")} name="class" bind:value={name} />
    </TeacherForm>
  </Sheet>
{:else if open === "delete"}
  <ConfirmSheet
    textId="teacher-delete-class"
    variables={{ name: board.name, count: board.pupils.length }}
    act={erase}
    {onclose}
  />
{/if}

<style>
  div {
    margin-top: auto;
    padding-block: 8px;
    font-size: 0.9375rem;
  }
</style>
