// What a game hands to `polyana print`, besides its texts. The build reads it; no page does.

export interface PrintKit {
  /** From `pictures:`. The rules sheet shows `tile`. */
  pictures: Record<string, string>;
  /** The rules on the sheet, in order, each with the name of its picture. */
  rules: [rule: string, picture: string][];
  /** Colours and shapes, for the game's own template. */
  look: object;
}
