<!-- One of a few answers, each a button. The chosen one is filled in, and its hint shows below. -->
<script lang="ts" generics="Value">
  import type { Snippet } from "svelte";

  interface Props {
    /** The buttons' spots are `<name>:<value>`. */
    name: string;
    title: string;
    /** Keeps the title for screen readers only. */
    untitled?: boolean;
    values: readonly Value[];
    value: Value;
    hint?: string;
    label: Snippet<[Value]>;
  }

  let { name, title, untitled = false, values, value = $bindable(), hint, label }: Props = $props();
</script>

<fieldset>
  <legend class={{ "sr-only": untitled }}>{title}</legend>
  <div>
    {#each values as one (one)}
      <button
        type="button"
        data-spot="{name}:{one ?? 'default'}"
        aria-pressed={one === value}
        onclick={() => (value = one)}
      >
        {@render label(one)}
      </button>
    {/each}
  </div>
  {#if hint}<p aria-live="polite">{hint}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 6px;
    padding: 0;
    font-weight: 900;
  }

  div {
    display: flex;
    gap: 3px;
    padding: 3px;
    border-radius: calc(var(--radius) + 3px);
    background: var(--cream);
  }

  button {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 44px;
    min-height: 44px;
    padding: 2px 6px;
    border-radius: var(--radius);
    font-size: 0.9375rem;
    font-weight: 800;
    line-height: 1.1;
    transition: background 120ms;
  }

  [aria-pressed="true"] {
    background: var(--leaf);
    box-shadow: inset 0 -3px 0 var(--leaf-dark);
    color: #fff;
  }

  p {
    margin: 4px 6px 0;
    color: var(--ink-soft);
    font-size: 0.875rem;
  }
</style>
