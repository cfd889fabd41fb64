<!-- Lists the daily backups, and goes back to one. -->
<script lang="ts">
  import { dateLocale, t } from "../i18n/i18n.svelte";
  import type { BackupEntry, BackupList } from "../net/types";
  import ConfirmSheet from "../ui/forms/ConfirmSheet.svelte";
  import Folded from "../ui/Folded.svelte";

  let { backups, restore }: { backups: BackupList; restore: (number: number) => Promise<void> } =
    $props();

  let chosen = $state.raw<BackupEntry | null>(null);

  const timeOf = ({ made }: BackupEntry) =>
    new Date(made).toLocaleString(dateLocale(), { dateStyle: "medium", timeStyle: "short" });
</script>

<Folded name="backups" title={t("computer-backups")}>
  <p>{t("computer-backups.how")}</p>
  {#each backups.kept as backup (backup.number)}
    <div class="entry">
      <p>
        <b>{timeOf(backup)}</b>{#if !backup.daily}<br />{t("computer-backups.replaced")}{/if}
      </p>
      <button class="button small" data-spot="restore" onclick={() => (chosen = backup)}>
        {t("computer-restore.go")}
      </button>
    </div>
  {:else}
    <p>{t("computer-backups.none")}</p>
  {/each}
  <p class="caption-text">{t("computer-backups.folder")} <span>{backups.folder}</span></p>
</Folded>
{#if chosen}
  {const backup = $derived(chosen)}
  <ConfirmSheet
    textId="computer-restore"
    variables={{ time: timeOf(backup) }}
    act={() => restore(backup.number)}
    onclose={() => (chosen = null)}
  />
{/if}

<style>
  span {
    user-select: all;
  }
</style>
