<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { ClassBoard } from "../../net/types";
  import ProfileAvatar from "../../ui/ProfileAvatar.svelte";
  import type { ClassFeed } from "./classFeed.svelte";
  import type { ClassSettings } from "./classSettings.svelte";
  import PupilSheet from "./PupilSheet.svelte";

  let { board, feed, settings }: { board: ClassBoard; feed: ClassFeed; settings: ClassSettings } =
    $props();

  let chosen = $state<string | null>(null);

  const opened = $derived(board.pupils.find(({ id }) => id === chosen));
</script>

<ul>
  {#each board.pupils as { id, full_name, name, avatar, locked, present } (id)}
    {const own = $derived(settings.ownGoal(id))}
    <li>
      <button class="h-stack" data-spot="pupil:{id}" onclick={() => (chosen = id)}>
        <ProfileAvatar {avatar} />
        <span class="names">
          <b class="truncate">{full_name}</b>
          <span class="caption-text truncate">{name}</span>
        </span>
        {#if own.goal || own.help}
          <span class="own">
            {#if own.goal}<span>{t("teacher-own-goal")}</span>{/if}
            {#if own.help}<span>{t("teacher-own-help")}</span>{/if}
          </span>
        {/if}
        {#if locked || present}
          <span class={["state", { locked }]}>
            {t(locked ? "teacher-pupil-locked" : "teacher-pupil-present")}
          </span>
        {/if}
      </button>
    </li>
  {/each}
</ul>

{#if opened}<PupilSheet pupil={opened} {feed} {settings} onclose={() => (chosen = null)} />{/if}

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

  .own {
    display: grid;
    flex: none;
    color: var(--leaf-dark);
    font-size: 0.8125rem;
    font-weight: 800;
    text-align: end;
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
