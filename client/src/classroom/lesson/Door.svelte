<!-- How pupils come in, to be read from the back of the room. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { openSignIn, type Board } from "../../net/teaching";
  import Alert from "../../shell/Alert.svelte";
  import { Errand } from "../../shell/errand.svelte";
  import AnotherAddress from "../../shell/join/AnotherAddress.svelte";
  import Qr from "../../shell/join/Qr.svelte";
  import type { Reach } from "../../shell/join/reach.svelte";
  import { links } from "../../shell/route.svelte";
  import type { Watch } from "../teacher/watch.svelte";
  import Code from "./Code.svelte";

  let { board, watch, reach }: { board: Board; watch: Watch; reach: Reach } = $props();

  const errand = new Errand();
  const open = $derived(board.open_seconds > 0);
</script>

<div class="door">
  {#if !open}
    <p class="closed">{t("lesson-door-closed")}</p>
  {:else if reach.shut}
    <div class="shut" data-shut>
      <b>{t("lesson-shut-out")}</b>
      <p>{t("lesson-shut-out.how")} <code>--lan</code></p>
      <p>{t("lesson-shut-out.wifi")}</p>
    </div>
    <p>{t("code-steps.here")}</p>
    <Code code={board.code} />
  {:else if reach.known}
    <div class="qr"><Qr text={reach.address + links.school(board.code)} /></div>
    <p>{t("code-steps.open")} <b data-address>{reach.spelt}</b> {t("code-steps.enter")}</p>
    <Code code={board.code} />
    <AnotherAddress {reach} />
  {/if}
  <button
    class={["button", { primary: !open }]}
    data-spot={open ? "close-door" : "open-door"}
    onclick={() => errand.run(() => watch.act(openSignIn, !open))}
  >
    {t(open ? "lesson-door-close" : "lesson-door-open")}
  </button>
  {#if errand.failure}<Alert text={errand.failure} />{/if}
</div>

<style>
  .door {
    --code: clamp(3.4rem, 5.2vw, 5rem);
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: 6px;
    text-align: center;
  }

  .qr {
    width: min(100%, 35vh);
  }

  [data-address] {
    display: block;
    font-size: clamp(1.5rem, 2.4vw, 2.5rem);
    font-weight: 900;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .closed {
    padding-block: 1em;
    font-size: 1.2rem;
    font-weight: 800;
  }

  .shut {
    display: grid;
    gap: 4px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--sun-light);
    text-align: start;
  }

  code {
    font-weight: 800;
    white-space: nowrap;
  }
</style>
