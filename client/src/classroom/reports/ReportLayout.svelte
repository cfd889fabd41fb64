<!-- Fetches a page's data about a class, and shows it under a bar that leads back to the class. -->
<script lang="ts" generics="Data">
  import type { Snippet } from "svelte";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { getBoard } from "../../net/classroomApi";
  import type { ClassBoard } from "../../net/types";
  import BackLink from "../../ui/page/BackLink.svelte";
  import LanguageSwitch from "../../ui/page/LanguageSwitch.svelte";
  import { errorText } from "../../ui/refusals";
  import { asTeacher } from "../teacher/session.svelte";
  import EmptyState from "./EmptyState.svelte";
  import "./texts";

  interface Props {
    id: string;
    title: string;
    fetchData: (token: string, id: string) => Promise<Data>;
    tools: Snippet<[Data, ClassBoard]>;
    children: Snippet<[Data, ClassBoard]>;
  }

  let { id, title, fetchData, tools, children }: Props = $props();

  const load = () => asTeacher((token) => Promise.all([getBoard(token, id), fetchData(token, id)]));

  let loading = $state.raw(load());
</script>

<div class="layout">
  <header class="no-print flex-wrap h-stack">
    <BackLink href={links.class(id)} label={t("reports-back")} />
    {#await loading}
      <h1>{title}</h1>
    {:then [board, data]}
      <h1>{title} <span class="truncate">{board.name}</span></h1>
      {#if board.pupils.length}<div class="tools">{@render tools(data, board)}</div>{/if}
    {:catch}
      <h1>{title}</h1>
    {/await}
    <LanguageSwitch />
  </header>
  <main>
    {#await loading}
      <p class="loading" role="status">{t("reports-loading")}</p>
    {:then [board, data]}
      {#if board.pupils.length}
        {@render children(data, board)}
      {:else}
        <EmptyState title={t("reports-no-pupils")}>
          <p>{t("reports-no-pupils.how")}</p>
          <a class="button primary" href={links.class(id)}>{t("reports-back")}</a>
        </EmptyState>
      {/if}
    {:catch error}
      <EmptyState title={t("problem")}>
        <p role="alert">{errorText(error)}</p>
        <button class="button primary" data-spot="retry" onclick={() => (loading = load())}>
          {t("try-again")}
        </button>
      </EmptyState>
    {/await}
  </main>
</div>

<style>
  .layout {
    padding: 0 8px 8px;
  }

  header {
    gap: 6px 10px;
    padding-block: 6px;
  }

  h1 {
    flex: 1;
    min-width: 0;
    color: var(--leaf-dark);
    font-size: 1.15rem;
  }

  h1 span {
    display: block;
    color: var(--ink-soft);
    font-size: 0.9375rem;
  }

  .tools {
    display: flex;
    order: 1;
    gap: 6px;
    width: 100%;
  }

  .loading {
    margin-top: 20vh;
    text-align: center;
  }

  @media (min-width: 760px) {
    .tools {
      order: 0;
      width: auto;
    }
  }

  @media print {
    /* The body's colour would otherwise tint whole pages where backgrounds are printed. */
    :global(body) {
      background: none;
    }

    .layout {
      padding: 0;
    }
  }

  @page {
    margin: 12mm;
  }
</style>
