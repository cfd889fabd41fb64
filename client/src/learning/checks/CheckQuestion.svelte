<!-- Shows a check's question with its clock and keys. Between questions only the keys stay. -->
<script lang="ts">
  import { everyInterval } from "../../browser/effects";
  import { t } from "../../i18n/i18n.svelte";
  import Keypad from "../tutor/Keypad.svelte";
  import "../tutor/texts";
  import type { CheckRun } from "./checkRun.svelte";
  import { questionText } from "./texts";

  let { run }: { run: CheckRun } = $props();

  const TICK_MS = 100;

  let left = $state(1);

  const asking = $derived(run.phase === "asking");

  $effect(() => {
    left = 1;
    if (asking && run.sheet.seconds) return everyInterval(TICK_MS, () => (left = run.timeLeft()));
  });

  /** With no clock, nothing else gets a child past a question that they cannot answer. */
  function pass() {
    run.typed = "";
    run.submit();
  }
</script>

<div class="question">
  <div class="sum centered">
    <div aria-live="assertive">
      {#if asking}
        <p data-asked>{questionText(run.question)} = <b>{run.typed || "?"}</b></p>
      {:else}
        <p class="between">{t("check-between")}</p>
      {/if}
    </div>
    {#if run.sheet.seconds}
      <div class={["clock", { asking }]} aria-hidden="true" data-clock>
        <i style:transform="scaleX({left})"></i>
      </div>
    {:else}
      <button class="button small" data-spot="pass" disabled={!asking} onclick={pass}>
        {t("check-pass")}
      </button>
    {/if}
  </div>
  <div class={{ resting: !asking }}>
    <Keypad
      bind:typed={run.typed}
      maxDigits={3}
      locked={!asking}
      resendOnly={false}
      ondone={() => run.submit()}
    />
  </div>
</div>

<style>
  .question {
    display: grid;
    grid-template: minmax(0, 1fr) minmax(0, 16em) / minmax(0, 1fr);
    gap: 0.8em;
    height: 100%;
  }

  .sum {
    flex-direction: column;
    gap: 1.2em;
  }

  p {
    font-size: min(2.4em, 9.5vw);
    font-weight: 900;
    line-height: 1.4;
    white-space: nowrap;
  }

  .between {
    color: var(--ink-soft);
    font-size: 1.3em;
  }

  b {
    display: inline-block;
    min-width: 2.3em;
    border: 3px solid var(--sun-dark);
    border-radius: var(--radius);
    background: var(--sun-light);
    line-height: 1.2;
    text-align: center;
  }

  .clock {
    width: 80%;
    height: 12px;
    overflow: hidden;
    border-radius: 6px;
    background: var(--cream);
    visibility: hidden;
  }

  .asking {
    visibility: visible;
  }

  i {
    display: block;
    height: 100%;
    background: var(--leaf);
    transform-origin: left;
    transition: transform 100ms linear;
  }

  .resting {
    opacity: 0.45;
  }

  @media (min-aspect-ratio: 5/4) {
    .question {
      grid-template: minmax(0, 1fr) / 3fr 2fr;
    }

    p {
      font-size: min(2.4em, 5.5vw);
    }
  }
</style>
