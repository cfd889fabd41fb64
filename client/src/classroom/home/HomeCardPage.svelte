<!-- Signs a pupil in on a family's device by their home card, and opens their first page. -->
<script lang="ts" module>
  import { addTexts, t } from "../../i18n/i18n.svelte";

  addTexts(import.meta.glob("./texts/*.ftl", { query: "?raw", import: "default", eager: true }));
</script>

<script lang="ts">
  import art from "pictures:../../ui/art";
  import { onMount } from "svelte";
  import { links } from "../../browser/route.svelte";
  import CodeForm from "../../codes/CodeForm.svelte";
  import { profiles, storeProfile } from "../../device/profiles.svelte";
  import { enterHomeCard } from "../../net/classroomApi";
  import Page from "../../ui/page/Page.svelte";

  let { code: scanned }: { code: string } = $props();

  async function follow(code: string) {
    const held = profiles().flatMap(({ pupil, token }) => (pupil ? token : []));
    storeProfile({ ...(await enterHomeCard({ code, held })), pupil: true });
    location.replace(links.home);
  }

  onMount(() => history.replaceState(null, "", links.atHome())); // the code is a key
</script>

<Page title={t("enter-home-card")} picture={art.seedling}>
  <CodeForm
    {scanned}
    submitAtOnce={scanned !== ""}
    hint={t("enter-home-card.hint")}
    action={t("enter-code.go")}
    {follow}
  />
  <p class="caption-text">{t("enter-home-card.new")}</p>
</Page>
