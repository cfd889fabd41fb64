<!-- A link that makes one more teacher. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { refusalOf } from "../../net/api";
  import { invite } from "../../net/teaching";
  import Alert from "../../shell/Alert.svelte";
  import CopyLink from "../../shell/join/CopyLink.svelte";
  import { Reach } from "../../shell/join/reach.svelte";
  import { inTeachersWords } from "../../shell/refusals";
  import { links } from "../../shell/route.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { asTeacher } from "./session.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const DAY = 86_400;
  const reach = new Reach();
  const inviting = asTeacher(invite);
</script>

<Sheet title={t("teacher-invite")} {onclose}>
  {#await inviting then { code, seconds }}
    <p>{t("teacher-invite.how", { days: Math.round(seconds / DAY) })}</p>
    {#if reach.shut}<p>{t("teacher-invite.shut")}</p>{/if}
    {#if reach.known}<CopyLink
        label={t("teacher-invite.link")}
        url={reach.address + links.invited(code)}
      />{/if}
  {:catch error}
    <Alert text={inTeachersWords(refusalOf(error))} />
  {/await}
</Sheet>

<style>
  p {
    margin-bottom: 10px;
  }
</style>
