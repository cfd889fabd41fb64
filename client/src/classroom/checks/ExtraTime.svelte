<!-- Chooses who has extra time. It stays folded, since the page may be on the projector. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { ClassChecks, PupilOnBoard } from "../../net/types";
  import MoreOptions from "../../ui/forms/MoreOptions.svelte";

  type Chosen = ClassChecks["extra_time"];

  let { pupils, chosen = $bindable() }: { pupils: PupilOnBoard[]; chosen: Chosen } = $props();

  const AMOUNTS = ["quarter", "half", "double", "untimed"] as const;

  const count = $derived(pupils.filter(({ id }) => chosen[id]).length);

  function choose(id: string, amount: Chosen[string] | "") {
    const others = Object.fromEntries(Object.entries(chosen).filter(([other]) => other !== id));
    chosen = amount ? { ...others, [id]: amount } : others;
  }
</script>

<MoreOptions label={t(count ? "extra-time.some" : "extra-time", { count })}>
  <p class="caption-text">{t("extra-time.about")}</p>
  {#each pupils as { id, full_name } (id)}
    <label class={["h-stack", { chosen: chosen[id] }]}>
      {full_name}
      <select
        class="field"
        data-spot="extra:{id}"
        bind:value={() => chosen[id] ?? "", (amount) => choose(id, amount)}
      >
        <option value="">{t("extra-time.none")}</option>
        {#each AMOUNTS as amount (amount)}
          <option value={amount}>{t(`extra-time.${amount}`)}</option>
        {/each}
      </select>
    </label>
  {/each}
</MoreOptions>

<style>
  label {
    justify-content: space-between;
    gap: 8px;
    overflow-wrap: anywhere;
  }

  select {
    flex: none;
    width: auto;
  }

  .chosen select {
    border-color: var(--sun-dark);
    background: var(--sun-light);
  }
</style>
