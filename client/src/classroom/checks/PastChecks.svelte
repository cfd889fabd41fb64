<!-- Lists a class's checks, newest first, with no marks. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { ClassCheck } from "../../net/types";
  import { dateText, kindText, setupText } from "./teacherTexts";

  let { id, checks }: { id: string; checks: ClassCheck[] } = $props();

  const [FIRST_SHOWN, MORE_SHOWN] = [6, 20];

  let shown = $state(FIRST_SHOWN);
</script>

<section class="panel">
  <h2>{t("past-checks")}</h2>
  {#each checks.slice(0, shown) as check (check.id)}
    <a href={links.checks(id, check.id)} data-spot="past:{check.id}">
      <b>{dateText(check.began_at)} · {kindText(check.setup.kind)}</b>
      <span class="caption-text">
        {setupText(check.setup)} · {t("past-checks.finished", { count: check.finished })}
      </span>
    </a>
  {:else}
    <p class="caption-text">{t("past-checks.none")}</p>
  {/each}
  {#if checks.length > shown}
    <button class="text-button" data-spot="earlier-checks" onclick={() => (shown += MORE_SHOWN)}>
      {t("checks.earlier")}
    </button>
  {/if}
</section>

<style>
  a {
    display: grid;
    padding: 6px 10px;
    border: 2px solid var(--line);
    border-radius: var(--radius);
    background: #fff;
    color: var(--leaf-dark);
    text-decoration: none;
  }
</style>
