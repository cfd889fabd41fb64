<!-- Help at a table, for those who cannot press and hold a card. -->
<script lang="ts">
  import type { GameCover } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import { refusalOf } from "../../net/api";
  import type { View } from "../../net/protocol";
  import Sheet from "../../ui/Sheet.svelte";
  import { inWords } from "../refusals";
  import CardList from "./CardList.svelte";
  import { loadCourse } from "./load";
  import { rulesFrom } from "./wayBack";

  interface Props {
    cover: GameCover;
    tableId: string;
    view: View;
    onclose: () => void;
  }

  let { cover, tableId, view, onclose }: Props = $props();
</script>

<Sheet title={t("learn-help")} {onclose}>
  <a class="button primary" href={rulesFrom(cover.name, tableId)} data-spot="rules">
    {t("learn-read-rules")}
  </a>
  {#await loadCourse(cover) then { teaching }}
    <CardList game={cover.name} {teaching} {view} />
  {:catch error}
    <p role="alert">{inWords(refusalOf(error))}</p>
  {/await}
</Sheet>

<style>
  a {
    width: 100%;
    margin-bottom: 12px;
  }
</style>
