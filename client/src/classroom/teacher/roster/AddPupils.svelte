<!-- Adds pupils to a class from a pasted list or a file, with a preview to correct first. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../i18n/i18n.svelte";
  import { addPupils } from "../../../net/classroomApi";
  import type { ClassBoard } from "../../../net/types";
  import Alert from "../../../ui/forms/Alert.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import { ANIMALS } from "../../../ui/players";
  import type { ClassFeed } from "../classFeed.svelte";
  import TeacherForm from "../TeacherForm.svelte";
  import LeftOutLines from "./LeftOutLines.svelte";
  import { withAvatars } from "./namesakes";
  import { clearPasted, readPasted, storePasted } from "./pastedText";
  import { asFile, MAX_PUPILS, RosterDraft } from "./rosterDraft.svelte";
  import RosterQuestions from "./RosterQuestions.svelte";
  import RosterRows from "./RosterRows.svelte";
  import SheetGrid from "./SheetGrid.svelte";

  let { board, feed, onclose }: { board: ClassBoard; feed: ClassFeed; onclose: () => void } =
    $props();

  const draft = new RosterDraft(() => board.name);

  let text = $state(untrack(() => readPasted(board.id)));
  let picker = $state<HTMLInputElement>();
  let hovering = $state(false);
  let asksForGrid = $state(false);

  const grid = $derived(draft.preview?.grid);
  /** In a plain list of names, the grid would only repeat the pupils. */
  const showsGrid = $derived(
    asksForGrid ||
      draft.parts.length > 1 ||
      draft.answers.parts ||
      draft.rows.some(({ read }) => read.skipped),
  );

  function hover(event: DragEvent) {
    hovering = Boolean(event.dataTransfer?.types.includes("Files"));
    if (hovering) event.preventDefault();
  }

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    hovering = false;
    if (!file) return;
    event.preventDefault();
    void draft.open(file);
  }

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) void draft.open(file);
    input.value = ""; // so that the same file, once mended, can be chosen again
  }

  function close() {
    clearPasted();
    onclose();
  }

  /** The pupils at the first try. A retry uses them too, so that it is the same request. */
  let before: ClassBoard["pupils"] | undefined;

  function send() {
    before ??= board.pupils;
    return feed
      .change(addPupils, { pupils: withAvatars(draft.pupils, before, ANIMALS) })
      .then(close);
  }
</script>

<!-- A file that just misses the field must not replace the page. -->
<svelte:window ondragover={hover} ondragleave={() => (hovering = false)} ondrop={drop} />

{#snippet refusal()}
  {#if draft.request.error}<Alert text={draft.request.error} />{/if}
{/snippet}

<section class={["panel", { hovering }]} aria-busy={draft.request.busy}>
  {#if draft.preview}
    <div class="heading">
      <h2>{t("roster-check")}</h2>
      <button class="button" data-spot="other-list" onclick={() => draft.close()}>
        <Icon name="back" />{t("roster-check.back")}
      </button>
    </div>
    <RosterQuestions {draft} />
    {@render refusal()}
    {#if grid && showsGrid}
      {#key grid.sheet}<SheetGrid {draft} />{/key}
    {:else if grid}
      <button class="text-button" data-spot="show-grid" onclick={() => (asksForGrid = true)}>
        {t("roster-grid.show")}<Icon name="down" />
      </button>
    {/if}
    {#if !draft.needsClass}<LeftOutLines {draft} />{/if}
    {#if draft.pupils.length > MAX_PUPILS}
      <Alert text={t("roster-too-many", { limit: MAX_PUPILS })} />
    {:else if draft.pupils.length}
      <TeacherForm
        name="save-pupils"
        action={t("roster-save", { count: draft.pupils.length })}
        {send}
      >
        <RosterRows {draft} enrolled={board.pupils} />
      </TeacherForm>
    {:else if grid && !draft.needsClass}
      <Alert text={t("roster-nobody")} />
    {/if}
  {:else}
    <h2>{t("roster-title")}</h2>
    <label for="roster">{t("roster-paste")}</label>
    <textarea
      id="roster"
      class="field"
      rows="10"
      spellcheck="false"
      placeholder={t("roster-paste.example")}
      bind:value={text}
      oninput={({ currentTarget }) => storePasted(board.id, currentTarget.value)}></textarea>
    {@render refusal()}
    <div class="buttons">
      <button
        class="button primary"
        data-spot="read-list"
        disabled={draft.request.busy || !text.trim()}
        onclick={() => draft.open(asFile(text))}
      >
        {t("roster-read")}
      </button>
      <button class="button" data-spot="choose-file" onclick={() => picker?.click()}>
        {t("roster-file")}
      </button>
      {#if board.pupils.length}
        <button class="button" data-spot="cancel" onclick={close}>{t("teacher-cancel")}</button>
      {/if}
    </div>
    <input
      hidden
      type="file"
      accept=".txt,.csv,.tsv,.xlsx,.xls,.xlsb,.ods,.html,.htm,.xml"
      bind:this={picker}
      onchange={pick}
    />
    <p class="caption-text">{t("roster-file.hint")}</p>
  {/if}
</section>

<style>
  .hovering {
    outline: 4px dashed var(--leaf);
  }

  /* So that its button sticks to the foot of the screen beside the grid too. */
  section > :global(form) {
    display: contents;
  }

  textarea {
    padding-block: 0.5em;
    resize: vertical;
  }
</style>
