<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { choosePace, pace, PACES } from "../../ui/motion";
  import Choice from "../Choice.svelte";

  let { untitled = false }: { untitled?: boolean } = $props();

  let paced = $state(pace());
</script>

<Choice
  name="pace"
  title={t("pace")}
  {untitled}
  values={PACES}
  bind:value={() => paced, (value) => choosePace((paced = value))}
>
  {#snippet label(value)}{t(`pace-${value}`)}{/snippet}
</Choice>
