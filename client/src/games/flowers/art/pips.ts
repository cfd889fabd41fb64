import type { Flower } from "../types";

/** Flowers stand like the pips of a die, to be counted at a glance. */
const ROWS: Record<Flower, number[]> = {
  2: [2],
  3: [1, 2],
  4: [2, 2],
  5: [2, 1, 2],
  6: [3, 3],
  7: [2, 3, 2],
  8: [3, 2, 3],
  9: [3, 3, 3],
};

/** Where each flower stands, on a card of 50 by 70. */
export function pips(flower: Flower) {
  const rows = ROWS[flower];
  const quincunx = flower === "5";
  const size = quincunx ? 18 : 44 / Math.max(...rows);
  const [across, down] = quincunx ? [26, 13] : [size, rows.length < 3 ? Math.max(size, 18) : size];
  return rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, column) => ({
      x: 25 + (column - (count - 1) / 2) * across - size / 2,
      y: 44 + (row - (rows.length - 1) / 2) * down - size / 2,
      width: size,
      height: size,
    })),
  );
}
