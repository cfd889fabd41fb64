<!-- Ends a round with what grew, and one next step. It never counts mistakes. -->
<script lang="ts">
  import art from "pictures:./art";
  import { onMount } from "svelte";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { HeldProfile } from "../../net/types";
  import Icon from "../../ui/Icon.svelte";
  import { playSound } from "../../ui/sound";
  import HomeworkNote from "../homework/HomeworkNote.svelte";
  import WhatGrew from "../rewards/WhatGrew.svelte";
  import type { Round } from "./round.svelte";

  let { profile, round, canPlay }: { profile: HeldProfile; round: Round; canPlay: boolean } =
    $props();

  const { wasDone, grown } = $derived(round);

  onMount(() => {
    if (!wasDone) playSound("win");
  });
</script>

<section class="centered" data-ending={wasDone ? "earlier" : "now"}>
  <img class="bouquet" src={art.bouquet} alt="" />
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>
    {t(wasDone ? "round-done" : "round-over", { name: profile.name })}
  </h2>
  <p>
    {t(wasDone ? "round-done.tomorrow" : grown.length ? "round-over.grew" : "round-over.watered")}
  </p>
  {#if !wasDone}<WhatGrew {profile} grades={grown} />{/if}
  <HomeworkNote {profile} />
  {#if wasDone && canPlay}
    <a class="button primary large" data-spot="play" href={links.home}>
      <Icon name="play" />{t("play")}
    </a>
  {:else}
    <a class="button primary large" data-spot="done" href={links.garden(profile.id)}>
      <img src={art.flower} alt="" />{t("round-garden")}
    </a>
  {/if}
  <button class="button" data-spot="more" onclick={() => round.beginShort()}>
    <Icon name="plus" />{t("round-more")}
  </button>
</section>

<style>
  section {
    flex-direction: column;
    gap: 0.6em;
    min-height: 100%;
    text-align: center;
  }

  .bouquet {
    height: min(7em, 14vh);
  }

  h2 {
    color: var(--leaf-dark);
    font-size: 1.6em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  a img {
    width: 1.3em;
  }
</style>
