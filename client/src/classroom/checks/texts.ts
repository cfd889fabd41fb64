// The words of a pupil's turn at a check.
import { addTexts } from "../../i18n/i18n.svelte";
import "../../learning/checks/texts";
import "../pupil/texts";

addTexts(
  import.meta.glob("./texts/pupil.*.ftl", { query: "?raw", import: "default", eager: true }),
);
