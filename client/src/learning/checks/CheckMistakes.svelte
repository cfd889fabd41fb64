<!-- Lists the facts that were missed or slow in a check. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { CheckResult } from "../../net/types";
  import "../goals/texts";
  import { questionText } from "./texts";

  let { result }: { result: Pick<CheckResult, "missed" | "slow" | "slow_ms"> } = $props();

  const { missed, slow } = $derived(result);
</script>

{#if missed.length}
  <h3>{t("check-missed")}</h3>
  <ul class="flex-wrap missed">
    {#each missed as one, at (at)}
      <li>
        <b>{questionText(one)} = {one.expected}</b>
        {one.answer === null
          ? t("check-missed.blank")
          : t("check-missed.typed", { answer: one.answer })}
      </li>
    {/each}
  </ul>
{/if}
{#if slow.length}
  <h3>{t("check-slow", { seconds: result.slow_ms / 1000 })}</h3>
  <ul class="flex-wrap slow">
    {#each slow as one, at (at)}
      <li>
        <b>{questionText(one)} = {one.expected}</b>
        {t("goal-seconds.value", { seconds: Math.ceil((one.ms ?? 0) / 100) / 10 })}
      </li>
    {/each}
  </ul>
{/if}
{#if !missed.length && !slow.length}<p>{t("check-faultless")}</p>{/if}

<style>
  h3 {
    font-size: 0.9375rem;
  }

  ul {
    gap: 4px;
  }

  li {
    display: grid;
    padding: 3px 8px;
    border-radius: var(--radius-small);
    background: var(--sun-light);
    font-size: 0.8125rem;
  }

  li b {
    font-size: 0.9375rem;
  }

  .slow li {
    background: var(--sky);
  }
</style>
