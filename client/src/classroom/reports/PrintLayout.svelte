<!-- Shows the pages to print for a class or for one of its pupils, under advice that is not printed. -->
<script lang="ts" module>
  export const pagesOf = <Item,>(items: Item[], perPage: number): Item[][] =>
    Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) =>
      items.slice(page * perPage, (page + 1) * perPage),
    );
</script>

<script lang="ts" generics="Pupil extends { id: string; full_name: string }">
  import type { Snippet } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { ClassBoard } from "../../net/types";
  import ReportLayout from "./ReportLayout.svelte";

  interface Props {
    id: string;
    title: string;
    fetchData: (token: string, id: string) => Promise<Pupil[]>;
    /** The id of the pupil who is chosen at first. */
    pupil?: string | null;
    advice: Snippet;
    /** Draws the pages of the chosen pupils. */
    children: Snippet<[Pupil[], ClassBoard]>;
  }

  let { pupil, advice, children: pages, ...layout }: Props = $props();

  /** Empty while all pupils are chosen. */
  let pupilId = $derived(pupil ?? "");
</script>

<ReportLayout {...layout}>
  {#snippet tools(pupils)}
    <select class="field" data-spot="whose" aria-label={t("printing.whose")} bind:value={pupilId}>
      <option value="">{t("printing.all", { count: pupils.length })}</option>
      {#each pupils as { id, full_name } (id)}<option value={id}>{full_name}</option>{/each}
    </select>
    <button class="button primary" data-spot="print" onclick={() => print()}>
      {t("printing")}
    </button>
  {/snippet}
  {#snippet children(pupils, board)}
    {const chosen = $derived(pupils.filter(({ id }) => id === pupilId))}
    <div class="no-print">{@render advice()}</div>
    {@render pages(chosen.length ? chosen : pupils, board)}
  {/snippet}
</ReportLayout>

<style>
  select {
    text-overflow: ellipsis;
  }

  button {
    flex: none;
  }

  div {
    display: grid;
    gap: 8px;
    max-width: 200mm;
    margin-inline: auto;
    font-size: 0.9375rem;
  }

  @media (min-width: 760px) {
    select {
      width: 16rem;
    }
  }
</style>
