<!-- A page whose code is fetched when it is first opened. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from "svelte";
  import { t } from "../i18n/i18n.svelte";
  import Loading from "./Loading.svelte";
  import Problem from "./Problem.svelte";

  let { page, props }: { page: Promise<{ default: Component<Props> }>; props: NoInfer<Props> } =
    $props();
</script>

{#await page}
  <Loading />
{:then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <Problem text={t("refused-unreachable")} retry />
{/await}
