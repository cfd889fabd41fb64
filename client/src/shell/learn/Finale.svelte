<!-- The end of a guide: praise, and a real game against a robot in one tap. -->
<script lang="ts">
  import art from "pictures:./art";
  import type { GameCover } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import { check, lastUsed, profileOf } from "../../learning/profiles/device.svelte";
  import { createTable, listGames, refusalOf } from "../../net/api";
  import Icon from "../../ui/Icon.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { sound } from "../../ui/sound";
  import Story from "../../ui/Story.svelte";
  import { holdSeats } from "../players";
  import { inWords } from "../refusals";
  import { links } from "../route.svelte";
  import { Plan } from "../setup/plan.svelte";
  import Confetti from "../table/Confetti.svelte";

  let { cover, onclose }: { cover: GameCover; onclose: () => void } = $props();

  let starting = $state(false);
  let problem = $state("");

  async function start() {
    starting = true;
    try {
      const game = (await listGames()).find(({ name }) => name === cover.name)!;
      const usual = profileOf(lastUsed());
      if (usual) await check(usual); // if it has moved away, a guest plays
      const plan = new Plan(game, cover.options, { profile: null, tables: [] });
      const { id, held } = await createTable(plan.order());
      holdSeats(id, held);
      location.replace(links.table(id));
    } catch (error) {
      problem = inWords(refusalOf(error));
      starting = false;
    }
  }

  $effect(() => sound("win"));
</script>

<Sheet title={t("guide-won")} {onclose}>
  <div class="finale">
    <div class="cheer"><Confetti /><img src={art.owl} alt="" /></div>
    <Story text={t(`${cover.name}-guide-end`)} />
    {#if problem}<p role="alert">{problem}</p>{/if}
    <button class="button primary large" data-spot="real-game" disabled={starting} onclick={start}>
      <Icon name="play" />{t("guide-real-game")}
    </button>
    <div class="ways">
      <a class="button" href={links.rules(cover.name)}>{t("learn-rules")}</a>
      <a class="button" href={links.home}>{t("home")}</a>
    </div>
  </div>
</Sheet>

<style>
  .finale {
    display: grid;
    gap: 12px;
  }

  .cheer {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sun-light);
  }

  img {
    position: relative;
    display: block;
    height: min(110px, 16vh);
    margin: 10px auto;
  }

  p {
    color: var(--berry);
  }

  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
