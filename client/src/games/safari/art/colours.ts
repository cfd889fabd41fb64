import type { Card } from "../types";

/** Each card's background, and a colour for its numeral with a contrast of at least 4.5:1. */
export const COLOURS: Record<Card, { paper: string; ink: string }> = {
  "0": { paper: "#d6f2a6", ink: "#33590d" },
  "1": { paper: "#ffe3bd", ink: "#7d3c08" },
  "2": { paper: "#c4e8ff", ink: "#0b4f8f" },
  "3": { paper: "#fff3a6", ink: "#6b4e00" },
  "4": { paper: "#aeeee6", ink: "#00574e" },
  "5": { paper: "#ffd6ec", ink: "#9c0c5c" },
  "6": { paper: "#ffb8a8", ink: "#7d1408" },
  "7": { paper: "#e3d4ff", ink: "#5322ad" },
  "8": { paper: "#fffbe8", ink: "#13662f" },
  "9": { paper: "#b4efbf", ink: "#0d5a2a" },
  fox: { paper: "#33407a", ink: "#ffffff" },
  elephant: { paper: "#ffd257", ink: "#573600" },
  tarzan: { paper: "#e6fbf1", ink: "#0b5c44" },
  photo: { paper: "#f0c4f5", ink: "#671a75" },
};
