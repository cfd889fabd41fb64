<!-- A table's code leads to the table. A seat's code also brings that seat to this device. -->
<script lang="ts">
  import art from "pictures:../art";
  import { onMount, untrack } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { refusalOf } from "../../net/api";
  import { enterCode } from "../../net/lobby";
  import type { Refusal } from "../../net/protocol";
  import { recall, remember } from "../../ui/memory";
  import Alert from "../Alert.svelte";
  import Page from "../Page.svelte";
  import { heldSeats, holdSeats } from "../players";
  import { inWords } from "../refusals";
  import { links } from "../route.svelte";

  let { scanned }: { scanned: string } = $props();

  let typed = $state(untrack(() => scanned));
  let sending = $state(false);
  let refusal = $state.raw<Refusal | null>(null);

  const digits = $derived(typed.replace(/\D/g, ""));

  /** A seat's code works once, so a second scan of it is answered from memory. */
  async function tableBehind(code: string): Promise<string> {
    const spent = recall("spent-code", { code: "", id: "" });
    if (spent.code === code) return spent.id;
    const found = await enterCode(code);
    if ("token" in found) {
      const { id, seat, token } = found;
      const held = [...heldSeats(id).filter((other) => other.seat !== seat), { seat, token }];
      held.sort((a, b) => a.seat - b.seat);
      holdSeats(id, held);
      remember("spent-code", { code, id });
    }
    return found.id;
  }

  async function follow(event?: SubmitEvent) {
    event?.preventDefault();
    if (sending || !digits) return;
    [sending, refusal] = [true, null];
    try {
      location.replace(links.table(await tableBehind(digits)));
    } catch (error) {
      [sending, refusal] = [false, refusalOf(error)];
    }
  }

  onMount(() => {
    history.replaceState(null, "", links.code()); // so that a reload sends nothing
    void follow();
  });
</script>

<Page title={t("enter-code")} picture={art.logo}>
  <form onsubmit={follow}>
    <label for="code">{t("enter-code.hint")}</label>
    <input
      id="code"
      class="field"
      inputmode="numeric"
      autocomplete="off"
      enterkeyhint="go"
      maxlength="16"
      bind:value={typed}
      {@attach (field) => field.focus()}
    />
    {#if refusal}<Alert text={inWords(refusal)} />{/if}
    <button class="button primary large" data-spot="enter" disabled={sending || !digits}>
      {t("enter-code.go")}
    </button>
  </form>
</Page>

<style>
  form {
    display: grid;
    gap: 12px;
  }

  input {
    padding-inline: 0;
    font-size: 2.25rem;
    font-weight: 900;
    letter-spacing: 0.08em;
    line-height: 1.7;
    text-align: center;
  }
</style>
