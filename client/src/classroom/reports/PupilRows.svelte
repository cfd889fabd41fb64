<!-- A table with a row for each pupil, which scrolls under its names, headings and totals. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { PupilProgress } from "../../net/types";

  interface Props {
    label: string;
    pupils: PupilProgress[];
    onopen: (pupil: PupilProgress) => void;
    /** The first heading is that of the names. */
    headings: Snippet;
    cells: Snippet<[PupilProgress]>;
    totals: Snippet;
  }

  let { label, pupils, onopen, headings, cells, totals }: Props = $props();
</script>

<div class="scroller surface" data-map>
  <table aria-label={label}>
    <thead><tr>{@render headings()}</tr></thead>
    <tbody>
      {#each pupils as pupil, at (pupil.id)}
        <!-- A tap anywhere in the row counts. The keyboard's comes up from the name's button. -->
        <tr onclick={() => onopen(pupil)}>
          <th scope="row">
            <!-- Neither name is ever cut short: namesakes differ only at the end. -->
            <button data-spot="pupil:{at}">
              <span class="full">{pupil.full_name}</span><span class="short">{pupil.name}</span>
            </button>
          </th>
          {@render cells(pupil)}
        </tr>
      {/each}
    </tbody>
    <tfoot><tr><th scope="row">{t("whole-class")}</th>{@render totals()}</tr></tfoot>
  </table>
</div>

<style>
  .scroller {
    --name: 5.25rem;
    --row: 44px;
    position: relative;
    /* On a phone, this leaves a place to scroll the page by. */
    max-height: max(16rem, var(--screen-height) - 8rem);
    overflow: auto;
    scroll-padding: 48px 0 32px var(--name);
    border-radius: var(--radius-small);
    font-size: 0.8125rem;
    line-height: 1.1;
  }

  table {
    width: 100%;
    border-spacing: 0;
    text-align: center;
  }

  table :global(:is(th, td)) {
    padding: 0;
    white-space: nowrap;
  }

  thead,
  tfoot {
    position: sticky;
    z-index: 2;
    background: var(--cream);
    font-weight: 800;
  }

  thead {
    top: 0;
  }

  tfoot {
    bottom: 0;
  }

  thead tr,
  tfoot tr {
    height: 28px;
    background: inherit;
  }

  tbody tr {
    background: var(--paper);
    cursor: pointer;
  }

  tbody tr:is(:hover, :focus-within) {
    background: var(--sun-light);
  }

  table tr > :global(:first-child) {
    position: sticky;
    left: 0;
    z-index: 1;
    width: var(--name);
    min-width: var(--name);
    padding-left: 6px;
    background: inherit;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  button {
    display: block;
    width: 100%;
    min-height: var(--row);
    outline-offset: -3px;
    font-weight: 700;
    text-align: start;
  }

  .full {
    display: none;
  }

  @media (min-width: 600px) {
    .scroller {
      --name: 15rem;
    }

    .full {
      display: inline;
    }

    .short {
      display: none;
    }
  }

  /* A mouse needs no finger's room, so a whole class fits a laptop's screen. */
  @media (min-width: 1000px) and (pointer: fine), print {
    .scroller {
      --row: 22px;
      max-height: none;
      overflow: visible;
    }
  }

  @media print {
    .scroller {
      --name: 8rem;
      box-shadow: none;
      font-size: 10px;
      print-color-adjust: exact;
    }
  }
</style>
