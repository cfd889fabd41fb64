<!-- Shows all that a family needs to sign in. It is sized in em, with a dashed edge to cut. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import QrCode from "../../codes/QrCode.svelte";
  import type { ServerAddress } from "../../codes/serverAddress.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { HomeCard } from "../../net/types";
  import ProfileAvatar from "../../ui/ProfileAvatar.svelte";

  let { card, serverAddress }: { card: HomeCard; serverAddress: ServerAddress } = $props();
</script>

<article data-home-card={card.id}>
  <header class="h-stack">
    <ProfileAvatar avatar={card.avatar} />
    <div>
      <p>{t("printed-home-card")}</p>
      <h2 class="line-clamp">{card.full_name}</h2>
    </div>
  </header>
  <div>
    <p>{t("printed-home-card.open")} <b data-address>{serverAddress.displayed}</b></p>
    <p>{t("printed-home-card.type")}</p>
    <strong data-code>{card.code.match(/.{4}/g)?.join(" ")}</strong>
  </div>
  <div class="scan"><QrCode text={serverAddress.url + links.atHome(card.code)} /></div>
  <p class="parent">{t("printed-home-card.use")}<br />{t("printed-home-card.secret")}</p>
</article>

<style>
  article {
    --avatar: 2.4em;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr) 7.4em;
    align-items: center;
    column-gap: 0.4em;
    height: 15.4em;
    /* Neighbours share one line to cut. */
    margin: 0 -1px -1px 0;
    padding: 0.7em 1em;
    border: 1px dashed #666;
    break-inside: avoid;
  }

  header,
  .parent {
    grid-column: 1 / -1;
  }

  header {
    gap: 0.6em;
  }

  header div {
    min-width: 0;
  }

  h2 {
    font-size: 1.2em;
  }

  p {
    font-size: 0.75em;
  }

  b {
    display: block;
    font-size: 1.2em;
    overflow-wrap: anywhere;
  }

  strong {
    font-size: 1.15em;
    white-space: nowrap;
  }

  .scan {
    /* A rounded frame would eat into the QR code's quiet corners. */
    --radius: 0;
    --line: transparent;
  }
</style>
