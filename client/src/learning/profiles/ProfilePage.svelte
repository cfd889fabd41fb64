<!-- Any page of one profile, or why there is none to show. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { coverOf } from "../../games/registry";
  import { t } from "../../i18n/i18n.svelte";
  import Problem from "../../shell/Problem.svelte";
  import { links, type Route } from "../../shell/route.svelte";
  import WarmUpPage from "../tutor/WarmUpPage.svelte";
  import CardPage from "./CardPage.svelte";
  import { check, profileOf } from "./device.svelte";
  import GardenPage from "./GardenPage.svelte";
  import GrownUpsPage from "./GrownUpsPage.svelte";
  import LostPage from "./LostPage.svelte";
  import "./texts";

  let { route }: { route: Route } = $props();

  const profile = $derived(profileOf(route.profile));
  const cover = $derived(coverOf(route.name));

  onMount(() => {
    if (profile) void check(profile);
  });
</script>

{#if !profile || profile.lost}
  <LostPage {profile} />
{:else if route.page === "garden"}
  <GardenPage {profile} />
{:else if route.page === "grownUps"}
  <GrownUpsPage {profile} />
{:else if route.page === "card"}
  <CardPage {profile} />
{:else if cover?.tutor}
  <WarmUpPage {profile} {cover} tables={route.tables} back={links.garden(profile.id)} />
{:else}
  <Problem text={t("no-such-page")} />
{/if}
