<!-- Shows all that a pupil needs to sign in. It is sized in em, with a dashed edge to cut. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import QrCode from "../../codes/QrCode.svelte";
  import type { ServerAddress } from "../../codes/serverAddress.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { ClassInfo, PupilPassword } from "../../net/types";
  import ProfileAvatar from "../../ui/ProfileAvatar.svelte";
  import { PICTURES } from "../pictures";

  let {
    card,
    schoolClass,
    serverAddress,
  }: { card: PupilPassword; schoolClass: ClassInfo; serverAddress: ServerAddress } = $props();

  const LONG_NAME = 16;
</script>

<article>
  <div class="owner h-stack">
    <ProfileAvatar avatar={card.avatar} />
    <div>
      <!-- It is never cut short: namesakes differ only at the end. -->
      <h2 class={{ long: card.name.length > LONG_NAME }}>{card.name}</h2>
      {#if card.full_name !== card.name}<p class="truncate">{card.full_name}</p>{/if}
    </div>
  </div>
  <ol aria-label={t("sign-in-card.pictures")}>
    {#each card.pictures as picture, at (at)}
      <li>
        <b aria-hidden="true">{at + 1}</b>
        <img src={PICTURES[picture].src} alt="" />
        <span>{PICTURES[picture].name}</span>
      </li>
    {/each}
  </ol>
  <div class="sign-in">
    <QrCode text={serverAddress.url + links.school(schoolClass.code)} />
    <small>{t("sign-in-card.code")}</small>
    <strong data-code>{schoolClass.code.match(/.{1,4}/g)?.join(" ")}</strong>
  </div>
  <p class="address">{t("sign-in-card.address")} <b data-address>{serverAddress.displayed}</b></p>
</article>

<style>
  article {
    --avatar: 3.2em;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr) 7.4em;
    gap: 0.4em 0.7em;
    height: 15.4em;
    /* Neighbours share one line to cut. */
    margin: 0 -1px -1px 0;
    padding: 0.9em 1em 0.7em;
    border: 1px dashed #666;
    break-inside: avoid;
  }

  .owner {
    grid-column: 1 / -1;
    gap: 0.6em;
  }

  .owner div {
    min-width: 0;
  }

  h2 {
    font-size: 1.5em;
    overflow-wrap: anywhere;
  }

  .long {
    font-size: 0.95em;
  }

  p,
  small {
    font-size: 0.8em;
  }

  span {
    font-size: 0.75em;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-self: center;
    gap: 0.3em;
  }

  li {
    display: grid;
    justify-items: center;
    gap: 0.25em;
    padding-block: 0.3em;
    border: 1px solid #999;
    border-radius: 0.6em;
  }

  img {
    width: 3.4em;
    height: 3.4em;
  }

  .sign-in {
    /* A rounded frame would eat into the QR code's quiet corners. */
    --radius: 0;
    --line: transparent;
    display: grid;
    grid-area: 2 / 2 / span 2;
    align-content: end;
    margin-top: -1em;
    text-align: center;
  }

  strong {
    font-size: 1.25em;
    white-space: nowrap;
  }

  .address b {
    display: block;
    font-size: 1.15em;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
</style>
