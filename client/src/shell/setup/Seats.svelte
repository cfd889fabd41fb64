<!-- Who plays, and who starts. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Choice from "../Choice.svelte";
  import NameField from "../NameField.svelte";
  import { playerAt } from "../players";
  import type { Plan } from "./plan.svelte";

  let { plan }: { plan: Plan } = $props();

  const RIVALS = ["bot", "friend"] as const;

  const players = $derived(
    plan.sitters.map((sitter, seat) => {
      const name = sitter === "me" ? t("sitter-me") : t("player-at", { seat: seat + 1 });
      return playerAt({ name, bot: sitter === "bot" ? sitter : null, online: true }, seat);
    }),
  );
</script>

<section>
  <h2>{t("who-plays")}</h2>
  {#each plan.sitters as sitter, seat (seat)}
    <div class="seat">
      <Avatar player={players[seat]} />
      {#if sitter === "me"}
        <NameField />
      {:else}
        <Choice
          name="sitter:{seat}"
          title={t("player-at", { seat: seat + 1 })}
          untitled
          values={RIVALS}
          bind:value={() => sitter, (rival) => plan.seat(seat, rival)}
        >
          {#snippet label(rival)}{t(`sitter-${rival}`)}{/snippet}
        </Choice>
        {#if plan.canRemove}
          <button
            type="button"
            class="remove"
            data-spot="remove:{seat}"
            aria-label={t("remove-player", { seat: seat + 1 })}
            onclick={() => plan.remove(seat)}
          >
            <Icon name="close" />
          </button>
        {/if}
      {/if}
    </div>
  {/each}
  {#if plan.canAdd}
    <button type="button" class="add" data-spot="add-player" onclick={() => plan.add()}>
      <span><Icon name="plus" /></span>{t("add-player")}
    </button>
  {/if}
</section>

<Choice
  name="first"
  title={t("who-starts")}
  values={[...players.keys()]}
  bind:value={() => plan.first, (seat) => plan.startWith(seat)}
>
  {#snippet label(seat)}
    <Avatar player={players[seat]} />
    <span class={{ "sr-only": players.length > 2 }}>{players[seat].name}</span>
  {/snippet}
</Choice>

<style>
  section {
    --avatar: 44px;
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }

  h2 {
    font-size: 1rem;
  }

  .seat,
  .add {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .seat > :global(fieldset) {
    flex: 1;
  }

  .add {
    color: var(--leaf-dark);
    font-weight: 800;
  }

  .add span,
  .remove {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
  }

  .add span {
    border: 2px dashed var(--leaf);
  }

  .remove {
    margin-left: -6px;
    color: var(--ink-soft);
  }
</style>
