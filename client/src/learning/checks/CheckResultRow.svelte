<!-- Shows a check's score as a bar, which opens to the facts that were missed or slow. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { CheckResult } from "../../net/types";
  import Icon from "../../ui/Icon.svelte";
  import { dayText } from "../progress/facts";
  import CheckMistakes from "./CheckMistakes.svelte";
  import "./texts";

  let { result }: { result: CheckResult } = $props();

  const { kind, right, count, seconds } = $derived(result);
</script>

<details data-result>
  <summary>
    <span>{dayText(result.date)} <span class="caption-text">{t(`check-kind.${kind}`)}</span></span>
    <b>{t("check-score", { right, count })}</b>
    <Icon name="down" />
    <span class="bar"><i style:width="{(100 * right) / count}%"></i></span>
  </summary>
  <div class="v-stack">
    <p class="caption-text">
      {seconds ? t("check-timed", { seconds }) : `${t("check-untimed")}.`}
    </p>
    <CheckMistakes {result} />
  </div>
</details>

<style>
  summary {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 2px 8px;
    min-height: 44px;
    padding: 4px 0;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary :global(svg) {
    transform: rotate(180deg);
  }

  .bar {
    grid-column: 1 / -1;
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--cream);
  }

  i {
    display: block;
    height: 100%;
    background: var(--leaf);
  }

  .v-stack {
    gap: 6px;
    padding: 2px 0 10px;
  }
</style>
