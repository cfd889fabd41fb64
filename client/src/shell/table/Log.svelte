<script lang="ts">
  import type { Player } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import type { GameEvent } from "../../net/protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { turnsOf } from "./turns";

  interface Props {
    events: GameEvent[];
    describe: (event: GameEvent) => string | null;
    players: Player[];
    onclose: () => void;
  }

  let { events, describe, players, onclose }: Props = $props();

  const turns = $derived(turnsOf(events, describe));
</script>

<Sheet title={t("log")} {onclose}>
  <!-- The reversed column opens at its newest line, and stays there as lines come. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="scroll" role="region" aria-label={t("log")} tabindex="0">
    <ol>
      {#each turns as { seat, lines }, index (index)}
        <li>
          {#if seat !== null}<Avatar player={players[seat]} />{/if}
          <div class="lines">
            {#each lines as line, index (index)}<p>{line}</p>{/each}
          </div>
        </li>
      {:else}
        <li>{t("log-empty")}</li>
      {/each}
    </ol>
  </div>
</Sheet>

<style>
  .scroll {
    display: flex;
    flex-direction: column-reverse;
    max-height: min(70dvh, 90dvh - 90px);
    overflow-y: auto;
  }

  ol {
    display: grid;
    flex: none;
    grid-template-columns: 100%;
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: flex-start;
    gap: 8px;
  }

  .lines {
    display: grid;
    flex: 1;
    gap: 4px;
    padding: 8px 12px;
    border-radius: 4px var(--radius) var(--radius);
    background: var(--cream);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  li:last-child .lines {
    background: var(--leaf-light);
  }
</style>
