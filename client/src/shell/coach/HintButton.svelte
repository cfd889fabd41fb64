<script lang="ts">
  import art from "pictures:../learn/art";
  import { t } from "../../i18n/i18n.svelte";

  let { thinking, onclick }: { thinking: boolean; onclick: () => void } = $props();
</script>

<button
  class={{ thinking }}
  data-spot="hint"
  title={t("hint.label")}
  aria-busy={thinking}
  {onclick}
>
  <img src={art.owl} alt="" />
  {t("hint")}
</button>

<style>
  button {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    height: 44px;
    border: 2px solid var(--sun-dark);
    border-radius: var(--radius-small);
    outline-offset: -2px;
    background: #fff;
    font-size: 11px;
    font-weight: 900;
    line-height: 1;
  }

  img {
    width: 27px;
  }

  .thinking img {
    opacity: 0.6;
    animation: ponder 400ms ease-in-out infinite alternate;
  }

  @media (min-width: 700px) {
    button {
      flex-direction: row;
      gap: 6px;
      padding-inline: 12px;
      font-size: 16px;
    }
  }

  @keyframes ponder {
    from {
      transform: rotate(-12deg);
    }

    to {
      transform: rotate(12deg);
    }
  }
</style>
