<!-- A page whose code is fetched when it is first opened. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from "svelte";
  import { refusalOf } from "../net/api";
  import Loading from "./Loading.svelte";
  import Problem from "./Problem.svelte";
  import { inWords } from "./refusals";

  let { page, props }: { page: Promise<{ default: Component<Props> }>; props: NoInfer<Props> } =
    $props();
</script>

{#await page}
  <Loading />
{:then { default: Loaded }}
  <Loaded {...props} />
{:catch error}
  <Problem text={inWords(refusalOf(error))} retry />
{/await}
