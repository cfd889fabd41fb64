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

/** The name of someone who has given none: their seat's animal. */
export const nickname = (seat: number): string =>
  t(`nickname-${LOOKS[seat % LOOKS.length].animal}`);

const LONGEST_SHOWN = 20;

/** A long name would push the rest of a sentence off a phone's screen. */
function cut(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_SHOWN ? `${letters.slice(0, LONGEST_SHOWN - 1).join("")}…` : name;
}

export function playerAt(
  { name, bot, online }: Pick<Seat, "name" | "bot" | "online">,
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
  const away = name !== null && !online;
  return {
    name: cut(name ?? t("open-seat")),
    avatar: art[animal],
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

export const heldSeats = (tableId: string): HeldSeat[] => recall(`seats.${tableId}`, []);

export const holdSeats = (tableId: string, seats: HeldSeat[]): void =>
  remember(`seats.${tableId}`, seats);
