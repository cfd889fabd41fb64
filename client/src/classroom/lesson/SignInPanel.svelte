<!-- Opens and closes sign-in, and shows the address and code large enough for the whole room. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import LetTabletsIn from "../../codes/LetTabletsIn.svelte";
  import OtherAddressButton from "../../codes/OtherAddressButton.svelte";
  import QrCode from "../../codes/QrCode.svelte";
  import type { ServerAddress } from "../../codes/serverAddress.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { openSignIn } from "../../net/classroomApi";
  import type { ClassBoard } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import type { ClassFeed } from "../teacher/classFeed.svelte";
  import ClassCode from "./ClassCode.svelte";

  let {
    board,
    feed,
    serverAddress,
  }: { board: ClassBoard; feed: ClassFeed; serverAddress: ServerAddress } = $props();

  const request = new AsyncAction();
  const open = $derived(board.open_seconds > 0);
</script>

<div class="sign-in v-stack">
  {#if !open}
    <p class="closed">{t("lesson-door-closed")}</p>
  {:else if serverAddress.localOnly}
    <div class="shut" data-local-only>
      <b>{t("lesson-shut-out")}</b>
      <LetTabletsIn />
    </div>
    <p>{t("code-steps.here")}</p>
    <ClassCode code={board.code} />
  {:else if serverAddress.known}
    <div class="qr"><QrCode text={serverAddress.url + links.school(board.code)} /></div>
    <p>
      {t("code-steps.open")} <b data-address>{serverAddress.displayed}</b>
      {t("code-steps.enter")}
    </p>
    <ClassCode code={board.code} />
    <OtherAddressButton {serverAddress} />
  {/if}
  <button
    class={["button", { primary: !open }]}
    data-spot={open ? "close-door" : "open-door"}
    onclick={() => request.run(() => feed.change(openSignIn, { open: !open }))}
  >
    {t(open ? "lesson-door-close" : "lesson-door-open")}
  </button>
  {#if request.error}<Alert text={request.error} />{/if}
</div>

<style>
  .sign-in {
    --code: min(clamp(3.4rem, 5.2vw, 5rem), 28vw);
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
</style>
