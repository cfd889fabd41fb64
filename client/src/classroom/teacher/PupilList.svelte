<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { ClassBoard } from "../../net/types";
  import ProfileAvatar from "../../ui/ProfileAvatar.svelte";
  import type { ClassFeed } from "./classFeed.svelte";
  import PupilSheet from "./PupilSheet.svelte";

  let { board, feed }: { board: ClassBoard; feed: ClassFeed } = $props();

  let chosen = $state<string | null>(null);

  const opened = $derived(board.pupils.find(({ id }) => id === chosen));
</script>

<ul>
  {#each board.pupils as { id, full_name, name, avatar, locked, present } (id)}
    <li>
      <button class="h-stack" data-spot="pupil:{id}" onclick={() => (chosen = id)}>
        <ProfileAvatar {avatar} />
        <span class="names">
          <b class="truncate">{full_name}</b>
          <span class="caption-text truncate">{name}</span>
        </span>
        {#if locked || present}
          <span class={["state", { locked }]}>
            {t(locked ? "teacher-pupil-locked" : "teacher-pupil-present")}
          </span>
        {/if}
      </button>
    </li>
  {/each}
</ul>

{#if opened}<PupilSheet pupil={opened} {feed} onclose={() => (chosen = null)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: 2px 10px;
  }

  button {
    gap: 8px;
    width: 100%;
    min-height: 48px;
    padding: 2px 6px;
    border-radius: var(--radius);
    line-height: 1.2;
    text-align: start;
  }

  button:hover {
    background: var(--cream);
  }

  .names {
    display: grid;
    flex: 1;
  }

  .state {
    padding: 2px 8px;
    border-radius: var(--radius);
    background: var(--leaf-light);
    color: var(--leaf-dark);
    font-size: 0.8125rem;
    font-weight: 800;
  }

  .locked {
    background: var(--berry);
    color: #fff;
  }
</style>
