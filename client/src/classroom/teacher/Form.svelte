<!-- Some fields and their button. If the server refuses, it says why, and what was typed stays. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { refusalOf } from "../../net/api";
  import type { Refusal } from "../../net/protocol";
  import Alert from "../../shell/Alert.svelte";
  import { inTeachersWords } from "./refusals";

  interface Props {
    /** The button's spot. */
    name: string;
    action: string;
    send: () => Promise<void>;
    children: Snippet;
  }

  let { name, action, send, children }: Props = $props();

  let sending = $state(false);
  let refusal = $state.raw<Refusal | null>(null);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    [sending, refusal] = [true, null];
    await send().catch((error) => (refusal = refusalOf(error)));
    sending = false;
  }
</script>

<form method="post" onsubmit={submit}>
  {@render children()}
  <div>
    {#if refusal}<Alert text={inTeachersWords(refusal)} />{/if}
    <button class="button primary large" data-spot={name} disabled={sending}>{action}</button>
  </div>
</form>

<style>
  form,
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
  }

  /* In sight under however long a list. */
  div {
    position: sticky;
    bottom: 0;
    margin-block: -4px -8px;
    padding-block: 8px;
    background: var(--paper);
  }
</style>
