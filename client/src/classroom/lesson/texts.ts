import { addTexts } from "../../i18n/i18n.svelte";

addTexts(import.meta.glob("./texts/*.ftl", { query: "?raw", import: "default", eager: true }));
