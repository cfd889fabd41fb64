<script lang="ts">
  import { coverOf } from "../games/registry";
  import { language, t } from "../i18n/i18n.svelte";
  import { wakeSound } from "../ui/sound";
  import About from "./About.svelte";
  import Home from "./Home.svelte";
  import Problem from "./Problem.svelte";
  import { route } from "./route.svelte";
  import SetupPage from "./setup/SetupPage.svelte";
  import TablePage from "./table/TablePage.svelte";

  const here = $derived(route());
  const cover = $derived(here.page === "setup" ? coverOf(here.game) : undefined);

  $effect(() => {
    document.documentElement.lang = language();
    document.title = t("polyana");
  });
</script>

<svelte:window onclickcapture={wakeSound} onkeydowncapture={wakeSound} />

{#key here}
  {#if here.page === "home"}
    <Home />
  {:else if here.page === "about"}
    <About />
  {:else if here.page === "table"}
    <TablePage id={here.id} />
  {:else if cover}
    <SetupPage {cover} />
  {:else}
    <Problem text={t("no-such-page")} />
  {/if}
{/key}
