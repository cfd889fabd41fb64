<!-- Says whose home cards are in use, and offers to print them or to end them. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { endHomeCard, endHomeCards } from "../../net/classroomApi";
  import type { CardInUse } from "../../net/types";
  import Folded from "../../ui/Folded.svelte";
  import ConfirmSheet from "../../ui/forms/ConfirmSheet.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { asTeacher } from "../teacher/session.svelte";

  interface Props {
    classId: string;
    cards: CardInUse[];
    onchanged: () => Promise<void>;
  }

  let { classId, cards, onchanged }: Props = $props();

  let ending = $state.raw<CardInUse | "all" | null>(null);

  const onclose = () => (ending = null);
  const endAll = () => asTeacher(endHomeCards, classId).then(onchanged);
  const end = (id: string) => asTeacher(endHomeCard, classId, id).then(onchanged);
</script>

<section class="panel">
  <h2>{t("home-cards")}</h2>
  <p>
    {t("home-cards.about")}
    <b data-cards-in-use>
      {t("home-cards.in-use", {
        count: cards.filter(({ devices }) => devices).length,
        all: cards.length,
      })}
    </b>
  </p>
  <div class="buttons">
    <a class="button" href={links.homeCards(classId)} data-spot="home-cards">
      <Icon name="print" />{t("home-cards.print")}
    </a>
    {#if cards.some(({ devices }) => devices !== null)}
      <button class="button delete" data-spot="end-cards" onclick={() => (ending = "all")}>
        {t("end-home-cards")}
      </button>
    {/if}
  </div>
  <Folded name="each-card" title={t("home-cards.each")}>
    {#each cards as card (card.id)}
      {const { id, full_name, devices } = $derived(card)}
      <div class="entry">
        <p>
          <b>{full_name}</b>
          <span class="caption-text">
            {devices === null ? t("home-cards.none") : t("home-cards.devices", { devices })}
          </span>
        </p>
        {#if devices !== null}
          <button
            class="button small delete"
            data-spot="end-card:{id}"
            onclick={() => (ending = card)}
          >
            {t("end-home-card")}
          </button>
        {/if}
        <a
          class="button square"
          href={links.homeCards(classId, id)}
          data-spot="home-card:{id}"
          aria-label={t("home-cards.print-one", { name: full_name })}
        >
          <Icon name="print" />
        </a>
      </div>
    {/each}
  </Folded>
</section>

{#if ending === "all"}
  <ConfirmSheet textId="end-home-cards" act={endAll} {onclose} />
{:else if ending}
  {const { id, full_name: name } = $derived(ending)}
  <ConfirmSheet textId="end-home-card" variables={{ name }} act={() => end(id)} {onclose} />
{/if}

<style>
  span {
    display: block;
  }
</style>
