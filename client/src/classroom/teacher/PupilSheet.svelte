<!-- Lets a teacher rename, unlock, sign out, export or delete a pupil, or renew the password. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { saveJson } from "../../browser/download";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import {
    changePupil,
    deletePupil,
    endPupilSession,
    exportPupil,
    resetPictures,
    unlockPupil,
  } from "../../net/classroomApi";
  import type { PupilOnBoard } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import type { ClassFeed } from "./classFeed.svelte";
  import { asTeacher } from "./session.svelte";
  import TeacherForm from "./TeacherForm.svelte";
  import TextField from "./TextField.svelte";

  let { pupil, feed, onclose }: { pupil: PupilOnBoard; feed: ClassFeed; onclose: () => void } =
    $props();

  const { id, full_name, name, avatar } = untrack(() => pupil);
  const entry = $state({ full_name, name, avatar });
  const request = new AsyncAction();

  let asking = $state<"pictures" | "delete" | null>(null);
  let renewed = $state(false);

  const change = (call: typeof unlockPupil) => request.run(() => feed.change(call, id));
  const rename = () => feed.change(changePupil, id, entry).then(onclose);
  const save = async () =>
    saveJson(`polyana-${full_name}.json`, await asTeacher(exportPupil, feed.id, id));

  async function renew() {
    await feed.change(resetPictures, id);
    renewed = true;
  }
</script>

{#snippet action(spot: string, text: string, onclick: () => void)}
  <button class={["button", { delete: spot === "delete-pupil" }]} data-spot={spot} {onclick}>
    {t(text)}
  </button>
{/snippet}

<Sheet title={full_name} {onclose}>
  <TeacherForm name="save-pupil" action={t("teacher-save")} send={rename}>
    <TextField label={t("roster-full-name")} name="full-name" bind:value={entry.full_name} />
    <TextField label={t("roster-short-name")} name="short-name" bind:value={entry.name} />
  </TeacherForm>
  <div>
    {#if pupil.locked}
      {@render action("unlock", "teacher-unlock", () => change(unlockPupil))}
    {/if}
    {#if pupil.tablet}
      {@render action("sign-pupil-out", "teacher-sign-pupil-out", () => change(endPupilSession))}
    {/if}
    {@render action("new-pictures", "teacher-new-pictures", () => (asking = "pictures"))}
    {#if renewed}
      <p role="status">
        {t("teacher-new-pictures.done")}
        <a href={links.cards(feed.id)}>{t("teacher-to-cards")}</a>
      </p>
    {/if}
    {@render action("export-pupil", "teacher-export-pupil", () => request.run(save))}
    {@render action("delete-pupil", "teacher-delete-pupil", () => (asking = "delete"))}
    {#if request.error}<Alert text={request.error} />{/if}
  </div>
</Sheet>

{#if asking}
  <ConfirmSheet
    textId={asking === "delete" ? "teacher-delete-pupil" : "teacher-new-pictures"}
    variables={{ name: full_name }}
    act={asking === "delete" ? () => feed.change(deletePupil, id) : renew}
    onclose={() => (asking = null)}
  />
{/if}

<style>
  div {
    display: grid;
    gap: 6px;
    margin-top: 20px;
  }
</style>
