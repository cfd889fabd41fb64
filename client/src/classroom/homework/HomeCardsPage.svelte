<!-- Lays out the home cards of a class, or of one pupil, to print and cut. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { ServerAddress } from "../../codes/serverAddress.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { makeHomeCards } from "../../net/classroomApi";
  import PrintedPage from "../reports/PrintedPage.svelte";
  import PrintLayout, { pagesOf } from "../reports/PrintLayout.svelte";
  import PrintedHomeCard from "./PrintedHomeCard.svelte";
  import ReachNote from "./ReachNote.svelte";
  import "./texts";

  let { id, pupil }: { id: string; pupil: string | null } = $props();

  const CARDS_PER_PAGE = 8;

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
      {#each pagesOf(cards, CARDS_PER_PAGE) as page (page[0].id)}
        <PrintedPage>
          <div>
            {#each page as card (card.id)}<PrintedHomeCard {card} {serverAddress} />{/each}
          </div>
        </PrintedPage>
      {/each}
    {/if}
  {/snippet}
</PrintLayout>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, 23em);
  }

  @media screen and (max-width: 599px) {
    div {
      grid-template-columns: 23em;
      font-size: 2em;
    }
  }
</style>
