<!-- A child's garden, Today and Play. It shows what the device remembers, and nothing moves when
     the host's answer comes. -->
<script lang="ts">
  import art from "pictures:../ui/art";
  import { untrack } from "svelte";
  import { links } from "../browser/route.svelte";
  import { refreshHomework, withHomework } from "../device/homework.svelte";
  import type { StoredProfile } from "../device/profiles.svelte";
  import { loadProgress, rememberedProgress } from "../device/progress";
  import { t } from "../i18n/i18n.svelte";
  import { usualGame } from "../learning/profiles/ages";
  import Icon from "../ui/Icon.svelte";
  import ProfileAvatar from "../ui/ProfileAvatar.svelte";
  import TodayLink from "./TodayLink.svelte";

  let { profile }: { profile: StoredProfile } = $props();

  let progress = $state.raw(untrack(() => rememberedProgress(profile.id)));

  const { id, name, lost, pupil } = $derived(profile);
  const today = $derived(progress && withHomework(profile, progress.today));
  const isDone = $derived(today !== null && today.done >= today.target);
  const game = $derived(usualGame(profile));
  const preview = import("../learning/progress/GardenPreview.svelte").catch(() => null);

  async function refresh() {
    progress = rememberedProgress(id); // a tablet may have slept through the night
    if (pupil && !lost) void refreshHomework(profile);
    if (!lost) progress = await loadProgress(profile).catch(() => progress);
  }

  untrack(() => void refresh());
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

<article class="surface raised">
  <header class="h-stack">
    <ProfileAvatar avatar={profile.avatar} />
    <h1 class="truncate">{name}</h1>
    {#if !lost}
      <a class="h-stack" href={links.grownUps(id)} data-spot="grown-ups">{t("grown-ups")}</a>
    {/if}
  </header>
  {#if lost}
    <p class="garden centered" role="status">
      {t(pupil ? "profile-lost.pupil" : "profile-lost", { name })}
    </p>
    <a class="button primary large" href={links.garden(id)} data-spot="garden:{id}">
      {t("find-garden")}
    </a>
  {:else}
    <div class="news flex-column">
      <a class="garden" href={links.garden(id)} data-spot="garden:{id}">
        <div class="plants fill">
          {#await preview then module}
            {#if module && progress}<module.default {progress} />{/if}
          {/await}
        </div>
        <span class="h-stack"><img src={art.seedling} alt="" />{t("my-garden")}</span>
      </a>
      {#if pupil}
        {#await import("../learning/homework/HomeworkNote.svelte").catch(() => null) then module}
          {#if module}<module.default {profile} />{/if}
        {/await}
      {/if}
    </div>
    <TodayLink {id} {today} {isDone} />
  {/if}
  <a
    class={["button large play", { primary: isDone && !lost }]}
    href={links.setup(game.name, lost ? undefined : id)}
    data-spot="play"
  >
    <img src={game.picture} alt="" />
    <span>{t("play")}<small>{t(`${game.name}-title`)}</small></span>
    <Icon name="play" />
  </a>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: 48px 140px 70px 70px;
    gap: 8px;
    width: 100%;
    max-width: 26rem;
    padding: 8px 10px 10px;
  }

  header {
    --avatar: 48px;
    gap: 8px;
  }

  h1 {
    flex: 1;
    color: var(--leaf-dark);
    font-size: 1.5rem;
    line-height: 1.3;
  }

  header a {
    min-height: 44px;
    padding-inline: 4px;
    font-size: 0.9375rem;
    font-weight: 700;
  }

  .news {
    gap: 6px;
  }

  .garden {
    position: relative;
    flex: 1;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sky);
  }

  .plants {
    display: grid;
    grid-template-columns: 100%;
    align-content: end;
  }

  p {
    padding: 12px;
    font-weight: 800;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .garden span {
    position: absolute;
    top: 6px;
    left: 6px;
    gap: 4px;
    padding: 3px 10px 3px 6px;
    border-radius: var(--radius);
    background: var(--paper);
    font-size: 0.9375rem;
    font-weight: 800;
  }

  .garden img {
    width: 20px;
  }

  .play {
    gap: 10px;
    padding: 4px 12px 4px 4px;
  }

  .play img {
    width: 64px;
    height: 100%;
    border-radius: calc(var(--radius) - 5px);
    object-fit: cover;
  }

  .play span {
    flex: 1;
  }

  small {
    display: block;
    font-size: 0.875rem;
    font-weight: 700;
  }

  @media (min-width: 720px) and (min-height: 600px) {
    article {
      grid-template: 72px 170px 88px / repeat(2, minmax(0, 1fr));
      gap: 14px;
      max-width: 43rem;
      padding: 16px;
    }

    header,
    .news,
    .garden {
      grid-column: span 2;
    }

    header {
      --avatar: 72px;
    }

    h1 {
      font-size: 2rem;
    }
  }
</style>
