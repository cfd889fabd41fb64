<!-- Lists the devices that hold a profile, and adds or removes one. -->
<script lang="ts">
  import { everyInterval } from "../../browser/effects";
  import { links } from "../../browser/route.svelte";
  import { removeProfile, withProfileToken } from "../../device/profiles.svelte";
  import { dropLostSeats } from "../../device/recentTables";
  import { dateLocale, t } from "../../i18n/i18n.svelte";
  import { listDevices, newAddingCode, removeDevice } from "../../net/api";
  import type { Device, HeldProfile } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { AsyncAction } from "../../ui/forms/asyncAction.svelte";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import ProfileCode from "./ProfileCode.svelte";

  let { profile, onclose }: { profile: HeldProfile; onclose: () => void } = $props();

  const CHECK_MS = 2000;

  let devices = $state.raw<Device[]>([]);
  let adding = $state(false);
  let removing = $state.raw<Device | null>(null);

  const request = new AsyncAction();

  async function load() {
    const known = devices.map(({ id }) => id);
    devices = await withProfileToken(profile, listDevices);
    if (devices.some(({ id }) => !known.includes(id))) adding = false;
  }

  void request.run(load);

  // So that this screen tells when the other has entered the code.
  $effect(() =>
    everyInterval(CHECK_MS, () =>
      load().then(
        () => (request.refusal = null),
        () => {},
      ),
    ),
  );

  async function remove({ id, current }: Device) {
    const own = profile;
    await withProfileToken(own, (token) => removeDevice(token, id));
    devices = devices.filter((device) => device.id !== id);
    if (!current) return;
    location.replace(links.home);
    removeProfile(own);
    await dropLostSeats();
  }

  const nameOf = ({ label }: Device) => label ?? t("devices.unnamed");
  const date = (seconds: number) =>
    new Date(seconds * 1000).toLocaleDateString(dateLocale(), { dateStyle: "medium" });
</script>

<Sheet title={t(adding ? "add-device" : "devices")} {onclose}>
  {#if adding}
    <ProfileCode {profile} newCode={newAddingCode} warning={t("add-device.warning")} />
  {:else}
    <div class="v-stack">
      {#if request.error}<Alert text={request.error} />{/if}
      <ul class="v-stack">
        {#each devices as device (device.id)}
          <li class="h-stack" data-device>
            <div>
              <b>{nameOf(device)}</b>
              <p class="caption-text">{t("devices.added", { date: date(device.added_at) })}</p>
              <p class="caption-text">
                {device.current
                  ? t("devices.current")
                  : t("devices.used", { date: date(device.used_at) })}
              </p>
            </div>
            {#if devices.length > 1}
              <button
                class="button small delete"
                data-spot="remove-device:{device.current ? 'current' : device.id}"
                aria-label="{t('remove-device')}: {nameOf(device)}"
                onclick={() => (removing = device)}
              >
                {t("remove-device")}
              </button>
            {/if}
          </li>
        {/each}
      </ul>
      {#if devices.length}
        <button class="button primary" data-spot="add-device" onclick={() => (adding = true)}>
          {t("add-device")}
        </button>
      {/if}
    </div>
  {/if}
</Sheet>

{#if removing}
  <ConfirmSheet
    textId="remove-device"
    variables={{ device: nameOf(removing) }}
    act={() => remove(removing!)}
    onclose={() => (removing = null)}
  />
{/if}

<style>
  li {
    gap: 8px;
    padding: 8px 8px 8px 12px;
    border-radius: var(--radius);
    background: var(--cream);
  }

  li div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
