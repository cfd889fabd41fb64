<!-- Offers all that a teacher can do for one pupil. The rarer actions are folded away. -->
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
  import Folded from "../../ui/Folded.svelte";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import type { ClassFeed } from "./classFeed.svelte";
  import type { ClassSettings } from "./classSettings.svelte";
  import PupilGoalSheet from "./PupilGoalSheet.svelte";
  import { asTeacher } from "./session.svelte";
  import TeacherForm from "./TeacherForm.svelte";
  import TextField from "./TextField.svelte";
  import TransferSheet from "./TransferSheet.svelte";

  interface Props {
    pupil: PupilOnBoard;
    feed: ClassFeed;
    settings: ClassSettings;
    onclose: () => void;
  }

  let { pupil, feed, settings, onclose }: Props = $props();

  const { id, full_name, name, avatar } = untrack(() => pupil);
  const entry = $state({ full_name, name, avatar });
  const request = new AsyncAction();

  let open = $state<"goal" | "transfer" | "pictures" | "delete" | null>(null);
  let renewed = $state(false);

  const back = () => void (open = null);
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
  <div class="actions">
    {#if pupil.locked}
      {@render action("unlock", "teacher-unlock", () => change(unlockPupil))}
    {/if}
    {#if pupil.tablet}
      {@render action("sign-pupil-out", "teacher-sign-pupil-out", () => change(endPupilSession))}
    {/if}
    {#if !settings.archived}
      {@render action("pupil-goal", "teacher-pupil-goal", () => (open = "goal"))}
      <a class="button" href={links.homeCards(feed.id, id)} data-spot="home-card">
        {t("teacher-to-home-card")}
      </a>
    {/if}
    <a class="button" href={links.parents(feed.id, id)} data-spot="parents">
      {t("teacher-to-parents")}
    </a>
    {#if request.error}<Alert text={request.error} />{/if}
    <Folded name="more-for-pupil" title={t("teacher-more")}>
      {#if !settings.archived}
        {@render action("new-pictures", "teacher-new-pictures", () => (open = "pictures"))}
      {/if}
      {#if renewed}
        <p role="status">
          {t("teacher-new-pictures.done")}
          <a href={links.cards(feed.id)}>{t("teacher-to-cards")}</a>
        </p>
      {/if}
      {@render action("export-pupil", "teacher-export-pupil", () => request.run(save))}
      {#if settings.isOwner}
        {@render action("transfer", "teacher-transfer", () => (open = "transfer"))}
        {@render action("delete-pupil", "teacher-delete-pupil", () => (open = "delete"))}
      {/if}
    </Folded>
  </div>
</Sheet>

{#if open === "goal"}
  <PupilGoalSheet {pupil} {settings} onclose={back} />
{:else if open === "transfer"}
  <TransferSheet {pupil} {feed} {settings} onclose={back} />
{:else if open}
  <ConfirmSheet
    textId={open === "delete" ? "teacher-delete-pupil" : "teacher-new-pictures"}
    variables={{ name: full_name }}
    act={open === "delete" ? () => feed.change(deletePupil, id) : renew}
    onclose={back}
  />
{/if}

<style>
  .actions {
    display: grid;
    gap: 6px;
    margin-top: 20px;
  }
</style>
