<!-- Offers a file's sheets and classes, and asks what the server could not tell about it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../../i18n/i18n.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { RosterDraft } from "./rosterDraft.svelte";

  let { draft }: { draft: RosterDraft } = $props();

  const ORDERS = ["first_last", "last_first"] as const;

  const sheets = $derived(draft.preview?.sheets ?? []);
  const sheet = $derived(draft.preview?.grid?.sheet);

  /** Scrolls to an answer that was chosen by the class's name. */
  function showChosen(box: HTMLElement) {
    box.scrollTop = box.querySelector<HTMLElement>("[aria-pressed=true]")?.offsetTop ?? 0;
  }
</script>

{#snippet answer(spot: string, title: string, detail: string, on: boolean, onclick: () => void)}
  <button class="button" data-spot={spot} aria-pressed={on} {onclick}>
    {#if on}<Icon name="check" />{/if}
    <span><span class="line-clamp">{title}</span><small>{detail}</small></span>
  </button>
{/snippet}

{#snippet question(code: string, open: boolean, answers: Snippet)}
  <div class={["question", { open }]} role="group" aria-labelledby={code}>
    <b id={code}>{t(`roster-${code}`, { sample: draft.sample })}</b>
    <div class="buttons" {@attach showChosen}>{@render answers()}</div>
  </div>
{/snippet}

{#snippet sheetAnswers()}
  {#each sheets as { index, name, pupils } (index)}
    {@render answer(
      `sheet:${index}`,
      name || t("roster-table", { number: index + 1 }),
      t("teacher-pupils", { count: pupils }),
      sheet === index,
      () => draft.chooseSheet(index),
    )}
  {/each}
{/snippet}

{#snippet classAnswers()}
  {#each draft.classes as { name, pupils } (name)}
    {@render answer(
      `class:${name}`,
      name || t("roster-no-class"),
      t("teacher-pupils", { count: pupils }),
      draft.chosenClasses.includes(name),
      () => draft.toggleClass(name),
    )}
  {/each}
{/snippet}

{#snippet orderAnswers()}
  {#each ORDERS as order, place (order)}
    {@render answer(
      `order:${order}`,
      draft.sample.split(/[\s,]+/)[place],
      t(`roster-${order}`),
      draft.answers.order === order,
      () => draft.chooseOrder(order),
    )}
  {/each}
{/snippet}

{#if sheets.length > 1}{@render question("which_sheet", sheet === undefined, sheetAnswers)}{/if}
{#if draft.classes.length > 1}
  {@render question("which_class", !draft.chosenClasses.length, classAnswers)}
{/if}
{#if draft.sample}{@render question("which_order", !draft.answers.order, orderAnswers)}{/if}

<style>
  .question {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    padding: 10px;
    border: 2px solid var(--cream);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  .open {
    border-color: var(--sun);
    background: var(--sun-light);
  }

  /* A school has dozens of classes. Half a row shows that there are more. */
  .buttons {
    position: relative;
    max-height: 11.25rem;
    overflow-y: auto;
  }

  small {
    display: block;
    max-width: 16rem;
    font-weight: 600;
  }

  [aria-pressed="true"] {
    --edge: var(--leaf-dark);
    background: var(--leaf);
    color: #fff;
  }
</style>
