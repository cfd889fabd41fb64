// What a game hands to `polyana print`. The build reads it; no page does.

export interface PrintKit {
  /** From `pictures:`. The rules sheet shows `tile`. */
  pictures: Record<string, string>;
  /** Fluent sources by their paths. */
  texts: Record<string, string>;
  /** The rules on the sheet, in order, each with the name of its picture. */
  rules: [rule: string, picture: string][];
  /** Colours and shapes, for the game's own template. */
  look: object;
}

export const sharedTexts: Record<string, string> = import.meta.glob(
  ["../shell/texts/about.*.ftl", "../shell/print/texts/paper.*.ftl"],
  { query: "?raw", import: "default", eager: true },
);
