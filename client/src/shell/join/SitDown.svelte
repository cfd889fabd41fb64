<!-- Takes an open seat: for this device's owner, or for one more person beside them. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { coverOf } from "../../games/registry";
  import { t } from "../../i18n/i18n.svelte";
  import { check, noteUse } from "../../learning/profiles/device.svelte";
  import { unansweredSeat, type HeldSeat, type PersonOrder } from "../../net/api";
  import type { TableInfo } from "../../net/protocol";
  import { recall, remember } from "../../ui/memory";
  import { isOpen, nickname } from "../players";
  import { freeProfiles, Person, usualProfile } from "../setup/person.svelte";
  import PersonFields from "../setup/PersonFields.svelte";

  interface Props {
    table: TableInfo;
    /** The seats that this device holds already. */
    held: HeldSeat[];
    onsit: (person: PersonOrder) => Promise<void>;
    children?: Snippet;
  }

  let { table, held, onsit, children }: Props = $props();

  let sending = $state(false);

  /** A name that was sent may have its seat already, and so cannot be changed. */
  const sent = $derived(sending || unansweredSeat(table.id) !== undefined);
  const tutored = $derived(Boolean(coverOf(table.game)?.tutor));
  // A table tells no profile's id, but its name and animal are enough among one device's seats.
  const free = $derived(
    freeProfiles(({ name, avatar }) =>
      held.some(
        ({ seat }) => table.seats[seat].name === name && table.seats[seat].avatar === avatar,
      ),
    ),
  );
  const person = untrack(() =>
    held.length ? new Person() : new Person(recall("name", ""), usualProfile(free)),
  );

  async function sit(event: SubmitEvent) {
    event.preventDefault();
    const { name, profile } = person;
    if (!held.length) {
      remember("name", name);
      noteUse(profile?.id ?? null);
    }
    person.keep();
    sending = true;
    await onsit(person.order(nickname(Math.max(0, table.seats.findIndex(isOpen))), tutored));
    sending = false;
    if (profile) void check(profile);
  }
</script>

<form onsubmit={sit}>
  <fieldset disabled={sent} role="presentation">
    <PersonFields {person} {free} {tutored} label={t(held.length ? "other-name" : "your-name")} />
  </fieldset>
  {@render children?.()}
  <button class="button primary large" data-spot="join" disabled={sending}>{t("join")}</button>
</form>

<style>
  form,
  fieldset {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
  }

  fieldset:disabled {
    opacity: 0.55;
  }
</style>
