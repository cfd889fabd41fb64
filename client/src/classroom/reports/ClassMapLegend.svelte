<!-- Explains the shades and marks of the class map. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { STANDINGS, standingText, swatchOf } from "../../learning/progress/report";
  import Swatch from "../../learning/progress/Swatch.svelte";
</script>

<section>
  <ul>
    {#each STANDINGS as one (one)}
      <li class="h-stack"><span><Swatch {...swatchOf(one)} /></span>{standingText(one)}</li>
    {/each}
    <li class="h-stack"><span><Swatch missed /></span>{t("mark-missed")}</li>
    <li class="h-stack"><span class="centered" aria-hidden="true">–</span>{t("outside-goal")}</li>
  </ul>
  <p class="no-print">{t("class-map.hint")}</p>
</section>

<style>
  section {
    padding: 8px 10px;
    border-radius: var(--radius-small);
    background: var(--paper);
    font-size: 0.8125rem;
    line-height: 1.15;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 3px 8px;
    margin: 0 0 6px;
  }

  li {
    gap: 6px;
  }

  span {
    flex: none;
    width: 32px;
    height: 22px;
    print-color-adjust: exact;
  }

  p {
    color: var(--ink-soft);
  }
</style>
