<!-- Shows the page that the address names, and starts what every page needs. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { links, route } from "../browser/route.svelte";
  import FollowLesson from "../classroom/pupil/FollowLesson.svelte";
  import { pupilOf } from "../classroom/pupil/pupils.svelte";
  import { addRecentTable } from "../device/recentTables";
  import { findManifest, loadGame } from "../games/registry";
  import { language, t } from "../i18n/i18n.svelte";
  import { isSite } from "../net/host";
  import Offline from "../offline/Offline.svelte";
  import AskWhoFirst from "../setup/AskWhoFirst.svelte";
  import SetupPage from "../setup/SetupPage.svelte";
  import { guardSecondTaps } from "../ui/input/tapGuard";
  import ErrorPage from "../ui/page/ErrorPage.svelte";
  import LazyPage from "../ui/page/LazyPage.svelte";
  import { unlockSound } from "../ui/sound";
  import { unlockSpeech } from "../ui/speech.svelte";
  import AboutPage from "./AboutPage.svelte";
  import CodePage from "./CodePage.svelte";
  import HomePage from "./HomePage.svelte";

  const TEACHER_PAGES = [
    "teacher",
    "invited",
    "class",
    "lesson",
    "lessons",
    "checks",
    "homework",
    "report",
    "parents",
    "cards",
    "homeCards",
    "worksheets",
  ];
  const PUPIL_PAGES = ["school", "lessonCheck", "atHome"];
  const SERVER_PAGES = [
    ...TEACHER_PAGES,
    ...PUPIL_PAGES,
    "code",
    "claim",
    "card",
    "tv",
    "computer",
  ];

  onDestroy(guardSecondTaps());

  const current = $derived(route());
  const manifest = $derived(findManifest(current.name));

  $effect(() => {
    document.documentElement.lang = language();
    document.title = t("polyana");
  });

  // A table's code loads while it is being set up.
  $effect(() => {
    if (current.page !== "setup" || !manifest) return;
    Promise.all([import("../table/TablePage.svelte"), loadGame(manifest)]).catch(() => {});
  });

  $effect(() => {
    if (current.page === "table") addRecentTable(current.name);
  });
</script>

<svelte:window onclickcapture={unlockSound} onkeydowncapture={unlockSound} />
<svelte:document onclickcapture={unlockSpeech} />

<Offline />
<FollowLesson teachersPage={TEACHER_PAGES.includes(current.page)} />

{#key current}
  {const { page, name, move, tipSeat, profile, tables } = $derived(current)}
  {#if page === "home"}
    <HomePage />
  {:else if page === "about"}
    <AboutPage />
  {:else if isSite && SERVER_PAGES.includes(page)}
    <ErrorPage text={t("refused-needs_server")} />
  {:else if page === "code"}
    <CodePage scanned={name} />
  {:else if page === "table" || page === "tv"}
    <LazyPage page={import("../table/TablePage.svelte")} props={{ id: name, tv: page === "tv" }} />
  {:else if page === "replay"}
    <LazyPage
      page={import("../replay/ReplayPage.svelte")}
      props={{ id: name, move, tipSeat, profile }}
    />
  {:else if page === "setup" && manifest}
    <AskWhoFirst game={manifest}><SetupPage {manifest} preset={{ profile, tables }} /></AskWhoFirst>
  {:else if page === "rules" && manifest}
    <LazyPage page={import("../rules/RulesPage.svelte")} props={{ manifest }} />
  {:else if page === "guide" && manifest}
    <LazyPage page={import("../guide/GuidePage.svelte")} props={{ manifest, step: move }} />
  {:else if page === "computer"}
    <LazyPage page={import("../computer/ComputerPage.svelte")} props={{ ticket: name }} />
  {:else if page === "newProfile"}
    <LazyPage
      page={import("../learning/profiles/WhoPlaysPage.svelte")}
      props={{ ondone: () => location.replace(links.home) }}
    />
  {:else if page === "claim"}
    <LazyPage page={import("../learning/profiles/ClaimPage.svelte")} props={{ scanned: name }} />
  {:else if TEACHER_PAGES.includes(page)}
    <LazyPage page={import("../classroom/teacher/TeacherPage.svelte")} props={{ route: current }} />
  {:else if pupilOf(profile)}
    <LazyPage
      page={import("../classroom/pupil/PupilProfilePage.svelte")}
      props={{ route: current }}
    />
  {:else if page === "garden" || page === "grownUps" || page === "check" || page === "card" || page === "today" || page === "warmUp"}
    <LazyPage page={import("../learning/profiles/ProfilePage.svelte")} props={{ route: current }} />
  {:else if page === "school"}
    <LazyPage page={import("../classroom/pupil/PupilHomePage.svelte")} props={{ code: name }} />
  {:else if page === "lessonCheck"}
    <LazyPage page={import("../classroom/checks/PupilCheckPage.svelte")} props={{}} />
  {:else if page === "atHome"}
    <LazyPage page={import("../classroom/home/HomeCardPage.svelte")} props={{ code: name }} />
  {:else}
    <ErrorPage text={t("no-such-page")} />
  {/if}
{/key}
