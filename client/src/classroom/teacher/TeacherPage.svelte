<!-- Routes to a teacher's pages. It asks for sign-in first, and then shows the wanted page. -->
<script lang="ts">
  import type { Route } from "../../browser/route.svelte";
  import LazyPage from "../../ui/page/LazyPage.svelte";
  import ClassesPage from "./ClassesPage.svelte";
  import ClassPage from "./ClassPage.svelte";
  import { teacher } from "./session.svelte";
  import SignInPage from "./SignInPage.svelte";
  import SignUpPage from "./SignUpPage.svelte";
  import "./texts";

  let { route }: { route: Route } = $props();

  const id = $derived(route.name);
</script>

{#if route.page === "invited"}
  <SignUpPage invitation={route.name} />
{:else if !teacher()?.token}
  <SignInPage />
{:else if route.page === "class"}
  <ClassPage {id} />
{:else if route.page === "lesson"}
  <LazyPage page={import("../lesson/LessonPage.svelte")} props={{ id }} />
{:else if route.page === "report"}
  <LazyPage page={import("../reports/ReportPage.svelte")} props={{ id }} />
{:else if route.page === "cards"}
  <LazyPage page={import("../reports/SignInCardsPage.svelte")} props={{ id }} />
{:else if route.page === "worksheets"}
  <LazyPage
    page={import("../reports/WorksheetsPage.svelte")}
    props={{ id, homework: route.part }}
  />
{:else if route.page === "parents"}
  <LazyPage page={import("../reports/ParentsPage.svelte")} props={{ id, pupil: route.profile }} />
{:else if route.page === "lessons"}
  <LazyPage page={import("../lesson/PastLessonsPage.svelte")} props={{ id, lesson: route.part }} />
{:else if route.page === "checks"}
  <LazyPage page={import("../checks/ChecksPage.svelte")} props={{ id, lesson: route.part }} />
{:else if route.page === "homework"}
  <LazyPage page={import("../homework/HomeworkPage.svelte")} props={{ id }} />
{:else if route.page === "homeCards"}
  <LazyPage
    page={import("../homework/HomeCardsPage.svelte")}
    props={{ id, pupil: route.profile }}
  />
{:else}
  <ClassesPage />
{/if}
