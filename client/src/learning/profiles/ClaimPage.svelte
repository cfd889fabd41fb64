<!-- Brings a profile to this device, by a code from another screen or from a recovery card. -->
<script lang="ts">
  import art from "pictures:../../ui/art";
  import { onMount } from "svelte";
  import { links } from "../../browser/route.svelte";
  import CodeForm from "../../codes/CodeForm.svelte";
  import { profileOf, storeProfile } from "../../device/profiles.svelte";
  import { addRecentTable } from "../../device/recentTables";
  import { holdSeat } from "../../device/seats";
  import { t } from "../../i18n/i18n.svelte";
  import { claimProfile, getProfile, listDevices, removeDevice } from "../../net/api";
  import { HOME_CARD_DIGITS } from "../../net/codes";
  import { hasServer, isSite } from "../../net/host";
  import type { HeldProfile } from "../../net/types";
  import { unansweredMovingCode } from "../../net/unanswered";
  import OwnerHelp from "../../ui/OwnerHelp.svelte";
  import Page from "../../ui/page/Page.svelte";
  import "./texts";

  let { scanned }: { scanned: string } = $props();

  /** Takes back a device that was added twice, and says whether this one was. */
  async function undoSecondCopy({ id, token }: HeldProfile): Promise<boolean> {
    const old = profileOf(id);
    if (!old || old.token === token || !(await getProfile(old.token).catch(() => null)))
      return false;
    await listDevices(token)
      .then((devices) => removeDevice(token, devices.find(({ current }) => current)!.id))
      .catch(() => {});
    return true;
  }

  async function claim(code: string) {
    if (code.length === HOME_CARD_DIGITS) return location.replace(links.atHome(code));
    const { seats, ...profile } = await claimProfile({ code });
    // Whoever has just used the recovery card needs no reminder to print it.
    const cardDone = profile.recovery === code || undefined;
    if (!(await undoSecondCopy(profile))) storeProfile({ ...profile, cardDone });
    for (const { id, seat } of seats.reverse()) {
      holdSeat(id, { seat, token: profile.token });
      addRecentTable(id);
    }
    location.replace(links.garden(profile.id));
  }

  onMount(() => history.replaceState(null, "", links.claim())); // the code is a key
</script>

<Page title={t("claim")} picture={art.seedling}>
  {#if hasServer()}
    <!-- A scanned code waits for a tap: trying a card out must not take the garden off a tablet. -->
    <CodeForm
      scanned={scanned || (unansweredMovingCode() ?? "")}
      hint={t("claim.hint")}
      action={t("claim.go")}
      follow={claim}
    />
    <p class="caption-text">{t("claim.leaves")}</p>
    <p class="caption-text">
      {t("owner-garden")}
      <OwnerHelp topic="owner-garden" args="profiles code NAME" />
    </p>
  {:else}
    <p role="status">{t(isSite ? "lost.in-browser" : "garden-offline")}</p>
  {/if}
</Page>
