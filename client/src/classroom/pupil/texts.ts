import { addTexts } from "../../i18n/i18n.svelte";

addTexts(
  import.meta.glob("./texts/{en,ru}.ftl", { query: "?raw", import: "default", eager: true }),
);
