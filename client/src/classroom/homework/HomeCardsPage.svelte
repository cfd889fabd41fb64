<!-- Lays out the home cards of a class, or of one pupil, to print and cut. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { ServerAddress } from "../../codes/serverAddress.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { makeHomeCards } from "../../net/classroomApi";
  import CardPages from "../reports/CardPages.svelte";
  import PrintLayout from "../reports/PrintLayout.svelte";
  import PrintedHomeCard from "./PrintedHomeCard.svelte";
  import ReachNote from "./ReachNote.svelte";
  import "./texts";

  let { id, pupil }: { id: string; pupil: string | null } = $props();

  const serverAddress = new ServerAddress();

  const fetchData = async (token: string, id: string) =>
    (await makeHomeCards(token, id)).filter((card) => !pupil || card.id === pupil);
</script>

<PrintLayout {id} title={t("home-cards")} {fetchData}>
  {#snippet advice()}
    <ReachNote {serverAddress} />
    <p>
      {t("home-cards.advice")}
      <a href={links.homework(id)} data-spot="homework">{t("home-cards.back")}</a>
    </p>
  {/snippet}
  {#snippet children(cards)}
    {#if serverAddress.known}
      <CardPages {cards}>
        {#snippet children(card)}<PrintedHomeCard {card} {serverAddress} />{/snippet}
      </CardPages>
    {/if}
  {/snippet}
</PrintLayout>
