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
  const cover = $derived(coverOf(here.name));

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
    <TablePage id={here.name} />
  {:else if here.page === "setup" && cover}
    <SetupPage {cover} />
  {:else}
    <Problem text={t("no-such-page")} />
  {/if}
{/key}
