<!-- Any page of a teacher's. Whoever is not signed in is asked to, and then goes on to it. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import OnDemand from "../../shell/OnDemand.svelte";
  import Problem from "../../shell/Problem.svelte";
  import type { Route } from "../../shell/route.svelte";
  import { teacher } from "./session.svelte";

  let { route }: { route: Route } = $props();

  const own = $derived({ token: teacher()?.token ?? "", id: route.name });
</script>

{#if route.page === "report"}
  <OnDemand page={import("../reports/ReportPage.svelte")} props={own} />
{:else if route.page === "cards"}
  <OnDemand page={import("../reports/CardsPage.svelte")} props={own} />
{:else if route.page === "worksheets"}
  <OnDemand page={import("../reports/WorksheetsPage.svelte")} props={own} />
{:else}
  <Problem text={t("no-such-page")} />
{/if}
