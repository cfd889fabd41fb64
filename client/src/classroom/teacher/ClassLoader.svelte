<!-- Follows a class and passes it to its children, or shows why it could not be loaded. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { ClassBoard } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import LoadingPage from "../../ui/page/LoadingPage.svelte";
  import { teacherRefusalText } from "../../ui/refusals";
  import { ClassFeed } from "./classFeed.svelte";
  import TeacherLayout from "./TeacherLayout.svelte";

  let { id, children }: { id: string; children: Snippet<[ClassBoard, ClassFeed]> } = $props();

  const feed = new ClassFeed(untrack(() => id));
</script>

{#if feed.board}
  {@render children(feed.board, feed)}
  {#if feed.refusal}<p role="status" data-offline>{t("offline")}</p>{/if}
{:else if feed.refusal}
  <TeacherLayout title={t("problem")} back={{ href: links.teacher, label: t("teacher-classes") }}>
    <Alert text={teacherRefusalText(feed.refusal)} />
  </TeacherLayout>
{:else}
  <LoadingPage />
{/if}

<style>
  p {
    position: fixed;
    inset: auto 8px 8px;
    width: fit-content;
    margin: auto;
    padding: 10px 18px;
    border-radius: var(--radius);
    background: var(--ink);
    color: #fff;
    font-weight: 800;
    pointer-events: none;
  }
</style>
