// How each seat looks, and what it is called.
import art from "pictures:./art";
import type { Player } from "../games/contract";
import { t } from "../i18n/i18n.svelte";
import type { HeldSeat } from "../net/api";
import type { Seat } from "../net/protocol";
import { recall, remember } from "../ui/memory";

const LOOKS = [
  { animal: "kitten", colour: "#d9730d" },
  { animal: "panda", colour: "#2b7bd6" },
  { animal: "frog", colour: "#2f9440" },
  { animal: "puppy", colour: "#9455d3" },
  { animal: "bunny", colour: "#d6407f" },
];

/** What a profile may wear. The seats' own come last, so that a child seldom looks like a guest. */
export const ANIMALS = [
  ...["fox", "bear", "koala", "lion", "tiger", "monkey", "pig", "hamster", "unicorn", "raccoon"],
  ...LOOKS.map(({ animal }) => animal),
];

/** An avatar's picture. Another program may have chosen one that these pages do not have. */
export const faceOf = (avatar: string | null | undefined, fallback = LOOKS[0].animal): string =>
  art[ANIMALS.find((animal) => animal === avatar) ?? fallback];

/** The name of someone who has given none, or has erased it: their seat's animal. */
export const nickname = (seat: number): string =>
  t(`nickname-${LOOKS[seat % LOOKS.length].animal}`);

const LONGEST_SHOWN = 20;

/** A long name would push the rest of a sentence off a phone's screen. */
function cut(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_SHOWN ? `${letters.slice(0, LONGEST_SHOWN - 1).join("")}…` : name;
}

export function playerAt(
  { name, bot, online, avatar }: Pick<Seat, "name" | "bot" | "online"> & Partial<Seat>,
  seat: number,
): Player {
  const look = seat % LOOKS.length;
  const { animal, colour } = LOOKS[look];
  if (bot) {
    return {
      name: t(`bot-${look}`),
      avatar: art[`robot-${look}`],
      colour,
      bot: true,
      away: false,
      totals: true,
    };
  }
  const away = Boolean(name) && !online;
  return {
    name: name === null ? t("open-seat") : cut(name || nickname(seat)),
    avatar: faceOf(avatar, animal),
    colour,
    bot: false,
    away,
    totals: true,
  };
}

/** A seat as it looks while a bot plays for its person. */
export function standInFor({ name, colour }: Player, seat: number): Player {
  const avatar = art[`robot-${seat % LOOKS.length}`];
  return {
    name: t("stand-in-name", { name }),
    avatar,
    colour,
    bot: true,
    away: false,
    totals: true,
  };
}

export const isOpen = (seat: Seat): boolean => seat.name === null && seat.bot === null;

/** A seat as the browser keeps it. The mark travels with it to a rematch. */
export type StoredSeat = HeldSeat & { wasShared?: boolean };

export const heldSeats = (tableId: string): StoredSeat[] => recall(`seats.${tableId}`, []);

/** The last seat left of several is marked, because someone else may still have the device. */
export function holdSeats(tableId: string, seats: HeldSeat[]): void {
  const before = heldSeats(tableId);
  const wasShared = seats.length === 1 && (before.length > 1 || before[0]?.wasShared);
  remember(`seats.${tableId}`, wasShared ? [{ ...seats[0], wasShared }] : seats);
}

/** Takes that mark off, once the seat's owner has the device. */
export function endSharing(tableId: string): void {
  const seats = heldSeats(tableId).map(({ seat, token }) => ({ seat, token }));
  remember(`seats.${tableId}`, seats);
}

/** Adds a seat that has moved here, in place of any old token for it. */
export function holdSeat(tableId: string, { seat, token }: HeldSeat): void {
  const held = [...heldSeats(tableId).filter((other) => other.seat !== seat), { seat, token }];
  held.sort((a, b) => a.seat - b.seat);
  holdSeats(tableId, held);
}
