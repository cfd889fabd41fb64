<!-- Sets how much help each person at this device gets, and when they are asked questions. -->
<script lang="ts">
  import type { HeldSeat } from "../../device/seats";
  import { changeSettings, profileAt } from "../../device/settings";
  import { t } from "../../i18n/i18n.svelte";
  import HelpPicker from "../../learning/tutor/HelpPicker.svelte";
  import {
    setWantsQuestions,
    QUESTION_TIMES,
    wantsQuestions,
  } from "../../learning/tutor/questionSettings.svelte";
  import "../../learning/tutor/texts";
  import { setHelp } from "../../net/api";
  import type { HelpLevel } from "../../net/types";
  import Avatar from "../../ui/Avatar.svelte";
  import Checkbox from "../../ui/forms/Checkbox.svelte";
  import type { TableConnection } from "../state/tableConnection.svelte";

  let { connection }: { connection: TableConnection } = $props();

  const { seating } = $derived(connection);

  function changeHelp({ seat, token }: HeldSeat, help: HelpLevel) {
    void connection.reportFailure(setHelp(token, seating.table.id, seat, { help }));
    const profile = profileAt(seating.table.seats[seat]);
    if (profile) changeSettings(profile, { help });
  }
</script>

{#each seating.held as held (held.seat)}
  {const seat = $derived(seating.table.seats[held.seat])}
  {const player = $derived(seating.players[held.seat])}
  <section>
    {#if seating.shared}<h3 class="h-stack"><Avatar {player} />{player.name}</h3>{/if}
    <HelpPicker value={seat.help} name={player.name} onchange={(help) => changeHelp(held, help)} />
    <p class="caption-text" aria-live="polite">{t(`help-level-${seat.help}.hint`)}</p>
    <fieldset disabled={seat.help === "own"}>
      {#each QUESTION_TIMES as time (time)}
        {const on = $derived(wantsQuestions(seat, time))}
        <Checkbox
          name="questions:{time}"
          text={t(`tutor-wish-${time}`)}
          {on}
          onclick={() => setWantsQuestions(seat, time, !on)}
        />
      {/each}
    </fieldset>
  </section>
{/each}

<style>
  h3 {
    gap: 8px;
    margin-bottom: 6px;
    font-size: 1rem;
  }

  p {
    min-height: 2.7em;
    margin: 4px 6px 0;
  }

  fieldset > :global(button) {
    margin-left: 6px;
  }

  fieldset:disabled {
    opacity: 0.4;
  }
</style>
