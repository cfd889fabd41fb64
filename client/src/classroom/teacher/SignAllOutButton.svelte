<!-- Closes sign-in and signs every pupil out, which frees the tablets for the next class. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { openSignIn, signOutClass } from "../../net/classroomApi";
  import type { ClassBoard } from "../../net/types";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { ClassFeed } from "./classFeed.svelte";

  let { board, feed }: { board: ClassBoard; feed: ClassFeed } = $props();

  let asking = $state(false);

  const done = $derived(!board.open_seconds && board.pupils.every(({ tablet }) => !tablet));

  async function act() {
    await feed.change(openSignIn, { open: false });
    await feed.change(signOutClass);
  }
</script>

<button class="button" data-spot="sign-all-out" disabled={done} onclick={() => (asking = true)}>
  {#if done}<Icon name="check" />{/if}
  {t(done ? "teacher-sign-all-out.done" : "teacher-sign-all-out")}
</button>

{#if asking}
  <ConfirmSheet textId="teacher-sign-all-out" {act} onclose={() => (asking = false)} />
{/if}
