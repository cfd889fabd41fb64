<!-- Tells a grown-up how a child is doing, and lets them set the goal and start a check. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import type { StoredProfile } from "../../device/profiles.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { hasServer, isSite } from "../../net/host";
  import Folded from "../../ui/Folded.svelte";
  import Page from "../../ui/page/Page.svelte";
  import { avatarUrl } from "../../ui/players";
  import Checks from "../checks/Checks.svelte";
  import GoalSheet from "../goals/GoalSheet.svelte";
  import { goalText } from "../goals/texts";
  import HeatMap from "../progress/HeatMap.svelte";
  import NextPractice from "../progress/NextPractice.svelte";
  import ProgressChart from "../progress/ProgressChart.svelte";
  import { countStanding, dateText, summarySentences } from "../progress/report";
  import { canChangeProfiles } from "./canChange";
  import CardReminder from "./CardReminder.svelte";
  import LeaveHomeDevice from "./LeaveHomeDevice.svelte";
  import PlayButtons from "./PlayButtons.svelte";
  import ProfileActions from "./ProfileActions.svelte";
  import ProgressLoader from "./ProgressLoader.svelte";

  let { profile }: { profile: StoredProfile } = $props();

  let editing = $state(false);
</script>

<ProgressLoader {profile}>
  {#snippet children(progress, reload)}
    {const { seconds, by } = $derived(progress.goal)}
    <div class="report">
      <Page title={profile.name} picture={avatarUrl(profile.avatar)} wide>
        <div class="summary v-stack" data-summary>
          {#each summarySentences(progress, profile.name) as sentence, at (at)}
            <p>{sentence}</p>
          {/each}
        </div>
        <CardReminder {profile} />
        <div class="columns">
          <section>
            <h2>{t("goal")}</h2>
            <p data-goal>
              {goalText(progress.goal)}
              {by
                ? t("goal-summary.dated", { seconds, date: dateText(by) })
                : t("goal-summary", { seconds })}
              {#if progress.settings.choices}{t("goal-choices")}.{/if}
            </p>
            {#if canChangeProfiles() && !profile.pupil}
              <button class="button" data-spot="change-goal" onclick={() => (editing = true)}>
                {t("goal-change")}
              </button>
            {/if}
          </section>
          <section class="map">
            <h2>
              {t("report-facts", {
                count: countStanding(progress, "remembered"),
                all: progress.facts.length,
              })}
            </h2>
            <HeatMap {progress} />
          </section>
          <section>
            {#if profile.pupil}
              <h2>{t("at-home")}</h2>
              <LeaveHomeDevice {profile} />
            {:else}
              <h2>{t("checks")}</h2>
              <Checks {profile} {progress} onsent={reload} />
            {/if}
          </section>
          <div>
            <Folded name="practise" title={t("report-next")}>
              <NextPractice {progress} />
              <PlayButtons id={profile.id} tables={progress.next.tables} />
            </Folded>
            <Folded name="days" title={t("report-days")}><ProgressChart {progress} /></Folded>
            <Folded name="meaning" title={t("report-meaning")}>
              <p>{t("report-facts.meaning", { seconds })}</p>
            </Folded>
            {#if !profile.pupil}
              <Folded name="manage" title={t("report-profile")}>
                <p class="caption-text">{t("report-profile.about")}</p>
                <ProfileActions {profile} onadded={reload} />
              </Folded>
            {/if}
          </div>
        </div>
        {#if !hasServer() && !profile.pupil}<p>
            {t(isSite ? "garden-in-browser" : "garden-offline")}
          </p>{/if}
        <a class="button primary" href={links.garden(profile.id)} data-spot="garden">
          {t("to-garden")}
        </a>
      </Page>
    </div>
    {#if editing}
      <GoalSheet {profile} {progress} onchanged={reload} onclose={() => (editing = false)} />
    {/if}
  {/snippet}
</ProgressLoader>

<style>
  .report {
    overflow-wrap: anywhere;
  }

  .columns,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 16px;
  }

  section {
    gap: 8px;
    padding-top: 10px;
    border-top: 2px solid var(--cream);
  }

  .summary {
    gap: 6px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--leaf-light);
  }

  .summary p:first-child {
    font-weight: 800;
  }

  h2 {
    font-size: 1.15rem;
  }

  /* The heat map needs a narrow phone's whole width, for a finger to hit one fact. */
  @media (max-width: 419px) {
    .report :global(.page) {
      padding-inline: 0;
    }

    .report :global(nav) {
      padding-inline: 8px;
    }
  }

  @media (min-width: 1100px) {
    .columns {
      grid-template: auto auto 1fr / minmax(0, 2fr) minmax(0, 3.6fr);
      column-gap: 24px;
    }

    .map {
      grid-area: 1 / 2 / span 3;
    }
  }
</style>
