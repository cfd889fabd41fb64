<!-- Lays out the pupils' sign-in cards to print and cut. -->
<script lang="ts">
  import LetTabletsIn from "../../codes/LetTabletsIn.svelte";
  import { ServerAddress } from "../../codes/serverAddress.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { getCards } from "../../net/classroomApi";
  import Alert from "../../ui/forms/Alert.svelte";
  import CardPages from "./CardPages.svelte";
  import PrintLayout from "./PrintLayout.svelte";
  import SignInCard from "./SignInCard.svelte";

  let { id }: { id: string } = $props();

  const serverAddress = new ServerAddress();
</script>

<PrintLayout {id} title={t("sign-in-cards")} fetchData={getCards}>
  {#snippet advice()}
    <p>{t("sign-in-cards.advice")}</p>
    {#if serverAddress.localOnly}<Alert text={t("sign-in-cards.shut")} /><LetTabletsIn />{/if}
    {#if serverAddress.hasOthers}
      <button class="button" data-spot="another-address" onclick={() => serverAddress.useNext()}>
        {t("sign-in-cards.another", { address: serverAddress.displayed })}
      </button>
    {/if}
  {/snippet}
  {#snippet children(cards, board)}
    {#if serverAddress.known}
      <CardPages {cards}>
        {#snippet children(card)}<SignInCard {card} schoolClass={board} {serverAddress} />{/snippet}
      </CardPages>
    {/if}
  {/snippet}
</PrintLayout>
