<!-- Why a form was refused. -->
<script lang="ts">
  import type { Refusal } from "../net/protocol";
  import { inWords } from "./refusals";

  let { refusal }: { refusal: Refusal | null } = $props();
</script>

{#if refusal}<p role="alert">{inWords(refusal)}</p>{/if}

<style>
  p {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: #fde6e1;
    color: var(--berry);
    font-weight: 800;
  }
</style>
