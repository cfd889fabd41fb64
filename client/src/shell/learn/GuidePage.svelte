<script lang="ts">
  import type { GameCover } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import Page from "../Page.svelte";

  let { cover }: { cover: GameCover } = $props();
</script>

<Page title={t(`${cover.name}-title`)} picture={cover.picture}><p></p></Page>
