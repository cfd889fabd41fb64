<!-- One seat's level of help, as three pictures in a row. -->
<script lang="ts" module>
  import { addTexts, t } from "../../i18n/i18n.svelte";

  addTexts(
    import.meta.glob("./texts/help.*.ftl", { query: "?raw", import: "default", eager: true }),
  );
</script>

<script lang="ts">
  import art from "pictures:./art/help";
  import type { HelpLevel } from "../../net/protocol";

  interface Props {
    value: HelpLevel;
    onchange: (help: HelpLevel) => void;
    /** Whose help it is, for a screen reader. */
    name?: string;
  }

  let { value, onchange, name }: Props = $props();

  const LEVELS: HelpLevel[] = ["show", "ask", "own"];
</script>

<div role="group" aria-label={name ? t("help-level.for", { name }) : t("help-level")}>
  {#each LEVELS as level (level)}
    <button
      type="button"
      data-spot="help:{level}"
      aria-pressed={level === value}
      title={t(`help-level-${level}.hint`)}
      onclick={() => onchange(level)}
    >
      <img src={art[level]} alt="" />{t(`help-level-${level}`)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 2px;
    min-width: 0;
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--cream);
  }

  button {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 3px;
    min-width: 44px;
    min-height: 44px;
    padding: 2px 4px;
    border-radius: var(--radius);
    font-size: 0.875rem;
    font-weight: 800;
    line-height: 1;
    transition: background 120ms;
  }

  img {
    flex: none;
    width: 22px;
    height: 22px;
  }

  [aria-pressed="true"] {
    background: var(--leaf);
    box-shadow: inset 0 -3px 0 var(--leaf-dark);
    color: #fff;
  }
</style>
