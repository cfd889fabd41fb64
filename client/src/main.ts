import "./ui/theme.css";
import { mount } from "svelte";
import { covers } from "./games/registry";
import { addTexts } from "./i18n/i18n.svelte";
import App from "./shell/App.svelte";

addTexts(
  import.meta.glob("./{shell,ui}/texts/*.ftl", { query: "?raw", import: "default", eager: true }),
);
for (const cover of covers) addTexts(cover.texts);

mount(App, { target: document.body });
