<!-- Takes a code, and opens its table, class or profile. A seat's code also moves that seat
     here. -->
<script lang="ts">
  import art from "pictures:../ui/art";
  import { onMount } from "svelte";
  import { links } from "../browser/route.svelte";
  import { readStored, writeStored } from "../browser/storage";
  import CodeForm from "../codes/CodeForm.svelte";

  import { holdAtRematches, holdSeat } from "../device/seats";
  import { t } from "../i18n/i18n.svelte";
  import { enterCode } from "../net/api";
  import { listPupils } from "../net/classroomApi";
  import { CLASS_DIGITS, HOME_CARD_DIGITS, MOVING_DIGITS } from "../net/codes";
  import { refusalOf } from "../net/errors";
  import { unansweredSeatCode } from "../net/unanswered";
  import Page from "../ui/page/Page.svelte";

  let { scanned }: { scanned: string } = $props();

  /** Gives a code's table. A seat's code works once, so a second scan is answered from storage. */
  async function tableFor(code: string): Promise<string> {
    const spent = readStored("spent-code", { code: "", id: "" });
    if (spent.code === code) return spent.id;
    const { id, seat, token } = await enterCode({ code });
    if (token && seat !== undefined) {
      holdSeat(id, { seat, token });
      writeStored("spent-code", { code, id });
      await holdAtRematches(id, { seat, token }).catch(() => {});
    }
    return id;
  }

  /** Gives the page that a code leads to. A code's length tells its kind. */
  async function pageFor(code: string): Promise<string> {
    if (code.length === HOME_CARD_DIGITS) return links.atHome(code);
    if (code.length >= MOVING_DIGITS) return links.claim(code);
    if (code.length !== CLASS_DIGITS) return links.table(await tableFor(code));
    // A mistyped code is refused here, where it can be put right.
    await listPupils({ code }).catch((error) => {
      if (refusalOf(error).code !== "sign_in_closed") throw error;
    });
    return links.school(code);
  }

  const follow = async (code: string) => location.replace(await pageFor(code));

  onMount(() => history.replaceState(null, "", links.code())); // so that a reload sends nothing
</script>

<Page title={t("enter-code")} picture={art.logo}>
  <CodeForm
    scanned={scanned || (unansweredSeatCode() ?? "")}
    submitAtOnce={scanned !== ""}
    hint={t("enter-code.hint")}
    action={t("enter-code.go")}
    {follow}
  />
</Page>
