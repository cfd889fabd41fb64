<!-- Runs the check that a grown-up has started for this profile. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { HeldProfile } from "../../net/types";
  import BackLink from "../../ui/page/BackLink.svelte";
  import CheckEnd from "./CheckEnd.svelte";
  import CheckIntro from "./CheckIntro.svelte";
  import CheckQuestion from "./CheckQuestion.svelte";
  import { CheckRun } from "./checkRun.svelte";
  import CheckScreen from "./CheckScreen.svelte";
  import { storeCheck, storedCheck } from "./storedCheck";
  import "./texts";

  let { profile }: { profile: HeldProfile } = $props();

  const run = untrack(() => {
    const stored = storedCheck(profile);
    return (
      stored && new CheckRun(stored, (...state) => storeCheck(profile, stored.sheet, ...state))
    );
  });

  onMount(() => {
    if (!run) location.replace(links.garden(profile.id));
  });
</script>

{#if run}
  <CheckScreen {run} title={t(`check-kind.${run.sheet.kind}`)}>
    {#snippet back()}
      {#if run.phase !== "over"}
        <BackLink href={links.grownUps(profile.id)} label={t("check-leave")} spot="leave" />
      {/if}
    {/snippet}
    {#if run.phase === "over"}
      <CheckEnd {profile} />
    {:else if run.phase === "waiting"}
      <CheckIntro {run} />
    {:else}
      <CheckQuestion {run} />
    {/if}
  </CheckScreen>
{/if}
