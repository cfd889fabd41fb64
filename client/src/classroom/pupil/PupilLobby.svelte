<!-- Lists the pupils on this device, with something to do until they are given a table. -->
<script lang="ts">
  import art from "pictures:../../ui/art";
  import { untrack } from "svelte";
  import { links } from "../../browser/route.svelte";
  import { refreshHomework } from "../../device/homework.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import HomeworkNote from "../../learning/homework/HomeworkNote.svelte";
  import PlayButtons from "../../learning/profiles/PlayButtons.svelte";
  import "../../learning/profiles/texts";
  import Icon from "../../ui/Icon.svelte";
  import ProfileAvatar from "../../ui/ProfileAvatar.svelte";
  import { lessonFeed } from "./lessonFeed.svelte";
  import { MAX_PUPILS_PER_DEVICE, pupils } from "./pupils.svelte";
  import SignOutButton from "./SignOutButton.svelte";

  let { onadd }: { onadd?: () => void } = $props();

  const { lesson, offline, tableId } = $derived(lessonFeed);
  const statusText = $derived.by(() => {
    if (offline) return t("offline");
    if (lesson?.status === "finishing") return t("class-waiting.finishing");
    return t(lesson ? "class-waiting.playing" : "class-waiting");
  });

  const tokens = $derived(String(pupils().map(({ token }) => token)));
  const refresh = () => pupils().forEach((pupil) => void refreshHomework(pupil));

  $effect(() => {
    if (tokens) untrack(refresh);
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

<p role="status" data-waiting>{statusText}</p>
{#if lesson && tableId && lesson.status !== "finishing"}
  <a class="button primary large action" href={links.table(tableId)} data-spot="to-table">
    <Icon name="play" />{t("class-to-table")}
  </a>
{/if}
<ul class="flex-wrap">
  {#each pupils() as pupil (pupil.id)}
    <li class="v-stack" data-pupil={pupil.id}>
      <div class="who h-stack">
        <ProfileAvatar avatar={pupil.avatar} />
        <h2>{pupil.name}</h2>
        <SignOutButton {pupil} />
      </div>
      <HomeworkNote profile={pupil} />
      <div class="actions two-columns">
        <PlayButtons id={pupil.id} todayOnly />
        <a class="button large" href={links.garden(pupil.id)} data-spot="garden:{pupil.id}">
          <img src={art.seedling} alt="" />{t("my-garden")}
        </a>
      </div>
    </li>
  {/each}
</ul>
{#if onadd && pupils().length < MAX_PUPILS_PER_DEVICE}
  <button class="button large action" data-spot="add-friend" onclick={onadd}>
    <Icon name="plus" />{t("add-friend")}
  </button>
{/if}

<style>
  p {
    font-size: clamp(1.05rem, 3vmin, 1.4rem);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
  }

  ul {
    justify-content: center;
    gap: 8px;
  }

  li {
    flex: 1 1 20rem;
    gap: 6px;
    min-width: 0;
    max-width: 34rem;
    padding: 8px;
    border-radius: var(--radius-large);
    background: var(--leaf-light);
  }

  .who {
    --avatar: clamp(44px, 9vmin, 72px);
    gap: 8px;
  }

  h2 {
    flex: 1;
    font-size: clamp(1.15rem, 3.4vmin, 1.6rem);
    overflow-wrap: anywhere;
  }

  .actions {
    gap: 6px;
  }

  .actions a {
    gap: 0.25em;
    padding-inline: 0.3em;
    white-space: nowrap;
  }

  img {
    width: 1.3em;
  }

  .action {
    align-self: center;
  }

  @media (max-width: 499px) {
    .actions > a,
    .actions > :global(div > .button) {
      min-height: 46px;
      font-size: 1.05rem;
    }
  }
</style>
