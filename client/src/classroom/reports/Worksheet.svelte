<!-- Lays out a pupil's problems in three columns, each over a flower with a petal an answer. -->
<script lang="ts">
  import art from "pictures:./art";
  import { t } from "../../i18n/i18n.svelte";
  import type { Worksheet } from "../../net/types";
  import PrintedName from "./PrintedName.svelte";
  import Problems from "./Problems.svelte";

  let { sheet }: { sheet: Worksheet } = $props();
</script>

<article>
  <PrintedName pupil={sheet}><p class="date">{t("worksheet.date")}</p></PrintedName>
  <p>{t("worksheet.task")}</p>
  <Problems problems={sheet.problems} />
  <img src={art.flowerbed} alt="" />
</article>

<style>
  article {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.7em;
    height: 62em;
    break-inside: avoid;
  }

  p {
    font-size: 1.15em;
  }

  .date {
    width: 10em;
    border-bottom: 1px solid #666;
  }

  img {
    width: 46em;
    height: 13em;
  }
</style>
