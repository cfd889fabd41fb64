<!-- Fetches a profile's progress for a page. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { refusalOf } from "../../net/api";
  import { progressOf, type HeldProfile, type Progress } from "../../net/profiles";
  import Meadow from "../../shell/Meadow.svelte";
  import Problem from "../../shell/Problem.svelte";
  import { inWords } from "../../shell/refusals";
  import { asProfile } from "./device.svelte";

  let { profile, children }: { profile: HeldProfile; children: Snippet<[Progress]> } = $props();

  // svelte-ignore state_referenced_locally (a new name needs no new request)
  const asked = asProfile(profile, progressOf);
</script>

{#await asked}
  <Meadow />
{:then progress}
  {@render children(progress)}
{:catch error}
  <Problem text="{inWords(refusalOf(error))} {t('garden-safe')}" retry />
{/await}
