<!-- Waits for the child's tap: before the practice, before the check, and after an interruption. -->
<script lang="ts">
  import art from "pictures:./art";
  import { t } from "../../i18n/i18n.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { guardOnArrival } from "../../ui/input/tapGuard";
  import CheckMessage from "./CheckMessage.svelte";
  import type { CheckRun } from "./checkRun.svelte";

  /** `about` replaces the words that say how many questions there are. */
  let { run, about }: { run: CheckRun; about?: string } = $props();

  const { seconds, kind } = $derived(run.sheet);
  const id = $derived(`check-${run.paused ? "paused" : run.isPractice ? "practice" : "ready"}`);
</script>

<CheckMessage picture={art.start} title={t(id)}>
  <p>{(!run.paused && about) || t(`${id}.about`, { count: run.position.all })}</p>
  {#if !run.paused}
    <p>{seconds ? t("check-rule", { seconds }) : t("check-rule.untimed")}</p>
  {/if}
  <!-- Time can run out with a finger on its way to a key. -->
  <button
    class="button primary large"
    data-spot="go"
    onclick={() => run.resume()}
    {@attach guardOnArrival}
  >
    <Icon name="play" />{t(`${id}.go`)}
  </button>
  {#if kind === "year4" && !run.paused}<p class="caption-text">{t("check-unofficial")}</p>{/if}
</CheckMessage>
