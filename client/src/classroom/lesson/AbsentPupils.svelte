<!-- Lists the pupils who have not signed in, with a button to unlock each who is locked out. -->
<script lang="ts">
  import art from "pictures:./art";
  import { t } from "../../i18n/i18n.svelte";
  import { unlockPupil } from "../../net/classroomApi";
  import type { PupilOnBoard } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import type { ClassFeed } from "../teacher/classFeed.svelte";

  let { pupils, feed }: { pupils: PupilOnBoard[]; feed: ClassFeed } = $props();

  const request = new AsyncAction();
</script>

{#if pupils.length}
  <div class="buttons" data-missing>
    {#each pupils.filter(({ locked }) => locked) as { id, name } (id)}
      <button
        class="button"
        data-spot="unlock:{id}"
        onclick={() => request.run(() => feed.change(unlockPupil, id))}
      >
        <img src={art.locked} alt="" />{t("teacher-unlock")}: {name}
      </button>
    {/each}
    <p class="caption-text">
      <b>{t("lesson-missing", { count: pupils.length })}</b>
      {pupils.map(({ name }) => name.replaceAll(" ", "\u00a0")).join(", ")}
    </p>
    {#if request.error}<Alert text={request.error} />{/if}
  </div>
{/if}

<style>
  div {
    align-items: center;
  }

  p {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--ink);
  }

  img {
    width: 1.3em;
  }
</style>
