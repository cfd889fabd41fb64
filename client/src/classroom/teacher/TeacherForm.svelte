<!-- Wraps fields in a form with a button. A refusal is shown, and what was typed stays. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import { teacherRefusalText } from "../../ui/refusals";

  interface Props {
    /** The button's `data-spot`. */
    name: string;
    action: string;
    send: () => Promise<void>;
    children: Snippet;
  }

  let { name, action, send, children }: Props = $props();

  const request = new AsyncAction(teacherRefusalText);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void request.run(send);
  }
</script>

<form class="v-stack" method="post" onsubmit={submit}>
  {@render children()}
  <div class="v-stack">
    {#if request.error}<Alert text={request.error} />{/if}
    <button class="button primary large" data-spot={name} disabled={request.busy}>{action}</button>
  </div>
</form>

<style>
  /* In sight under however long a list. */
  div {
    position: sticky;
    bottom: 0;
    margin-block: -4px -8px;
    padding-block: 8px;
    background: var(--paper);
  }

  /* A sheet scrolls behind its own padding, which would show under the button. */
  :global(dialog) div {
    bottom: -20px;
  }
</style>
