<!-- Draws a certificate, 46 by 62 em. It uses no backgrounds, which printers leave out. -->
<script lang="ts">
  import flowers from "pictures:../../ui/flowers";
  import art from "pictures:./art";
  import { dateLocale, t } from "../../i18n/i18n.svelte";
  import { divisionText, rowsText } from "../../i18n/sums";
  import type { CertificateView } from "../../net/types";
  import { FLOWER_COLOURS } from "../../ui/flowers/colours";

  let { name, certificate }: { name: string; certificate: CertificateView } = $props();

  const { table, up_to, operation, seconds, time } = $derived(certificate);
  const { ink } = $derived(FLOWER_COLOURS[`${table}` as keyof typeof FLOWER_COLOURS]);
  const date = $derived(
    new Date(time * 1000).toLocaleDateString(dateLocale(), {
      dateStyle: "long",
    }),
  );

  const sum = (times: number) =>
    operation === "divide"
      ? `${divisionText(times * table, table)} = ${times}`
      : `${rowsText(times, table)} = ${times * table}`;
</script>

{#snippet garland()}
  <div class="garland">
    {#each { length: 9 }, at (at)}<img src={flowers[table]} alt="" />{/each}
  </div>
{/snippet}

<article class="flex-column" style:--colour={ink} data-certificate="{operation}:{table}">
  {@render garland()}
  <img class="medal" src={art.medal} alt="" />
  <h1>{t("certificate")}</h1>
  <div>
    <h2 class={{ long: name.length > 14 }}>{name}</h2>
    <p class="feat">{t(`certificate.${operation}`, { table })}</p>
  </div>
  <ul class="flex-wrap">
    {#each { length: up_to - 1 }, at (at)}<li>{sum(at + 2)}</li>{/each}
  </ul>
  <p>{t("certificate.how", { seconds })}</p>
  <p><b>{t("polyana")}, {date}</b></p>
  {@render garland()}
</article>

<style>
  article {
    align-items: center;
    justify-content: space-between;
    width: 46em;
    height: 62em;
    padding: 1.5em 2em;
    border: 0.9em double var(--colour);
    border-radius: 2.5em;
    color: var(--ink);
    line-height: 1.2;
    text-align: center;
  }

  .garland {
    display: flex;
    gap: 0.5em;
  }

  .garland img {
    width: 3.8em;
  }

  .medal {
    width: 8em;
  }

  h1 {
    color: var(--colour);
    font-size: 5em;
  }

  h2 {
    font-size: 4em;
    overflow-wrap: anywhere;
  }

  .long {
    font-size: 2.4em;
  }

  p {
    font-size: 1.35em;
  }

  .feat {
    font-size: 2.1em;
    font-weight: 800;
  }

  ul {
    justify-content: center;
    row-gap: 0.3em;
    color: var(--colour);
    font-size: 1.7em;
    font-weight: 800;
  }

  li {
    width: 7.5em;
  }
</style>
