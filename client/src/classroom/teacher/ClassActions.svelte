<!-- Offers signing everyone out, and folds a class's rarer actions away under "More". -->
<script lang="ts">
  import { saveJson } from "../../browser/download";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { deleteClass, exportClass, renameClass } from "../../net/classroomApi";
  import type { ClassBoard } from "../../net/types";
  import Folded from "../../ui/Folded.svelte";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import type { ClassFeed } from "./classFeed.svelte";
  import type { ClassSettings } from "./classSettings.svelte";
  import ColleaguesSheet from "./ColleaguesSheet.svelte";
  import { asTeacher } from "./session.svelte";
  import SignAllOutButton from "./SignAllOutButton.svelte";
  import TeacherForm from "./TeacherForm.svelte";
  import TextField from "./TextField.svelte";

  let { board, feed, settings }: { board: ClassBoard; feed: ClassFeed; settings: ClassSettings } =
    $props();

  let open = $state<"colleagues" | "rename" | "archive" | "delete" | null>(null);
  let name = $state("");

  const exporting = new AsyncAction();
  const onclose = () => void (open = null);
  const rename = () => feed.change(renameClass, { name }).then(onclose);
  const save = async () =>
    saveJson(`polyana-${board.name}.json`, await asTeacher(exportClass, board.id));

  async function archive() {
    await settings.setArchived(true);
    location.replace(links.teacher);
  }

  async function erase() {
    await asTeacher(deleteClass, board.id);
    location.replace(links.teacher);
  }
</script>

{#snippet action(spot: string, onclick: () => void)}
  <button class={["button", { delete: spot === "delete-class" }]} data-spot={spot} {onclick}>
    {t(`teacher-${spot}`)}
  </button>
{/snippet}

<footer class="v-stack">
  {#if board.pupils.length && !settings.archived}
    <div class="buttons"><SignAllOutButton {board} {feed} /></div>
  {/if}
  <Folded name="more" title={t("teacher-more")}>
    <div class="buttons">
      {@render action("colleagues", () => (open = "colleagues"))}
      {@render action("rename-class", () => ([open, name] = ["rename", board.name]))}
      {#if board.pupils.length}{@render action("export-class", () => exporting.run(save))}{/if}
      {#if settings.isOwner}
        {#if !settings.archived}{@render action("archive-class", () => (open = "archive"))}{/if}
        {@render action("delete-class", () => (open = "delete"))}
      {/if}
    </div>
    {#if exporting.error}<Alert text={exporting.error} />{/if}
  </Folded>
</footer>

{#if open === "colleagues"}
  <ColleaguesSheet {board} {onclose} />
{:else if open === "rename"}
  <Sheet title={t("teacher-rename-class")} {onclose}>
    <TeacherForm name="save-class" action={t("teacher-save")} send={rename}>
      <TextField
        label={t("teacher-class-name")}
        hint={t("teacher-rename-class.hint")}
        name="class"
        bind:value={name}
      />
    </TeacherForm>
  </Sheet>
{:else if open === "archive"}
  <Sheet title={t("teacher-archive-class.title", { name: board.name })} {onclose}>
    <TeacherForm name="confirm" action={t("teacher-archive-class")} send={archive}>
      <p>{t("teacher-archive-class.warning")}</p>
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
  footer {
    font-size: 0.9375rem;
  }
</style>
