<!-- Takes an open seat: for this device's owner, or for one more person beside them. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { recall, remember } from "../../ui/memory";
  import NameField from "../NameField.svelte";

  interface Props {
    /** Whether this device holds a seat already. */
    guest: boolean;
    /** The name may be empty. */
    onsit: (name: string) => Promise<void>;
    children?: Snippet;
  }

  let { guest, onsit, children }: Props = $props();

  let name = $state(untrack(() => (guest ? "" : recall("name", ""))));
  let sending = $state(false);

  async function sit(event: SubmitEvent) {
    event.preventDefault();
    if (!guest) remember("name", name);
    sending = true;
    await onsit(name.trim());
    sending = false;
  }
</script>

<form onsubmit={sit}>
  <NameField label={t(guest ? "other-name" : "your-name")} bind:value={name} />
  {@render children?.()}
  <button class="button primary large" data-spot="join" disabled={sending}>{t("join")}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
  }
</style>
