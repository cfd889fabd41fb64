import type { Card } from "../types";

/** Each card's background, and a colour for its numeral with a contrast of at least 4.5:1. */
export const COLOURS: Record<Card, { paper: string; ink: string }> = {
  "2": { paper: "#ffdff1", ink: "#a80862" },
  "3": { paper: "#fff6bd", ink: "#755000" },
  "4": { paper: "#ffd2c9", ink: "#a80f1c" },
  "5": { paper: "#e8dbff", ink: "#5a1fc0" },
  "6": { paper: "#a5dc6e", ink: "#24520c" },
  "7": { paper: "#d3ebff", ink: "#0d4fa8" },
  "8": { paper: "#ffe3bd", ink: "#963500" },
  "9": { paper: "#a9ecdf", ink: "#005546" },
  x2: { paper: "#effbff", ink: "#075f8c" },
  x3: { paper: "#fbf0ff", ink: "#80219e" },
  rainbow: { paper: "#fffdf6", ink: "#533566" },
  beetles: { paper: "#f1f5d0", ink: "#3f4a12" },
  mole: { paper: "#ecd6bb", ink: "#5a3620" },
};
