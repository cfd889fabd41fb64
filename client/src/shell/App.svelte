<script lang="ts">
  import { onDestroy } from "svelte";
  import Escort from "../classroom/pupil/Escort.svelte";
  import { pupilOf } from "../classroom/pupil/tablet.svelte";
  import { coverOf } from "../games/registry";
  import { language, t } from "../i18n/i18n.svelte";
  import { wakeSound } from "../ui/sound";
  import { unlockSpeech } from "../ui/speech.svelte";
  import { guardSecondTaps } from "../ui/tapGuard";
  import About from "./About.svelte";
  import Home from "./Home.svelte";
  import CodePage from "./join/CodePage.svelte";
  import { noteVisit } from "./join/unfinished";
  import OnDemand from "./OnDemand.svelte";
  import Problem from "./Problem.svelte";
  import { route } from "./route.svelte";
  import SetupPage from "./setup/SetupPage.svelte";

  const TEACHERS_PAGES = ["teacher", "invited", "class", "lesson", "report", "cards", "worksheets"];

  onDestroy(guardSecondTaps());

  const here = $derived(route());
  const cover = $derived(coverOf(here.name));

  $effect(() => {
    document.documentElement.lang = language();
    document.title = t("polyana");
  });

  $effect(() => {
    if (here.page === "table") noteVisit(here.name);
  });
</script>

<svelte:window onclickcapture={wakeSound} onkeydowncapture={wakeSound} />
<svelte:document onclickcapture={unlockSpeech} />

<Escort teachersPage={TEACHERS_PAGES.includes(here.page)} />

{#key here}
  {const { page, name, move, coached, profile, tables } = $derived(here)}
  {#if page === "home"}
    <Home />
  {:else if page === "about"}
    <About />
  {:else if page === "code"}
    <CodePage scanned={name} />
  {:else if page === "table" || page === "tv"}
    <OnDemand page={import("./table/TablePage.svelte")} props={{ id: name, tv: page === "tv" }} />
  {:else if page === "replay"}
    <OnDemand page={import("./replay/ReplayPage.svelte")} props={{ id: name, move, coached }} />
  {:else if page === "setup" && cover}
    <SetupPage {cover} wish={{ profile, tables }} />
  {:else if page === "rules" && cover}
    <OnDemand page={import("./learn/RulesPage.svelte")} props={{ cover }} />
  {:else if page === "guide" && cover}
    <OnDemand page={import("./learn/GuidePage.svelte")} props={{ cover }} />
  {:else if page === "newProfile"}
    <OnDemand page={import("../learning/profiles/NewProfilePage.svelte")} props={{}} />
  {:else if page === "claim"}
    <OnDemand page={import("../learning/profiles/ClaimPage.svelte")} props={{ scanned: name }} />
  {:else if pupilOf(profile)}
    <OnDemand page={import("../classroom/pupil/OwnPage.svelte")} props={{ route: here }} />
  {:else if page === "garden" || page === "grownUps" || page === "card" || page === "warmUp"}
    <OnDemand page={import("../learning/profiles/ProfilePage.svelte")} props={{ route: here }} />
  {:else if page === "school"}
    <OnDemand page={import("../classroom/pupil/SchoolPage.svelte")} props={{ code: name }} />
  {:else if TEACHERS_PAGES.includes(page)}
    <OnDemand page={import("../classroom/teacher/TeacherPage.svelte")} props={{ route: here }} />
  {:else}
    <Problem text={t("no-such-page")} />
  {/if}
{/key}
