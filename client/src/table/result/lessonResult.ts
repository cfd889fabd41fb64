// Who won. In a lesson the stored result says so, since a crown is only for a pupil's own play.
import type { Player } from "../../games/contract";
import { t } from "../../i18n/i18n.svelte";
import type { GameEvent, SeatInResult, TableInfo, View } from "../../net/types";
import { namesAndCount, playerAt } from "../../ui/players";

const crowned = (result: SeatInResult[]) => result.flatMap(({ won }, seat) => (won ? seat : []));

export const winnersAt = (table: TableInfo, view: View): number[] =>
  table.lesson ? crowned(table.result ?? []) : view.winners;

export const playersAtEnd = (result: SeatInResult[]): Player[] => result.map(playerAt);

/** Gives the line that stands in for a game's own words about its end, in a lesson. */
export const resultLine = ({ result }: TableInfo): string | undefined =>
  result && t("result-winners", namesAndCount(crowned(result), playersAtEnd(result)));

export const resultLineFor = (event: GameEvent, table: TableInfo): string | undefined =>
  event.type === "game_over" ? resultLine(table) : undefined;
