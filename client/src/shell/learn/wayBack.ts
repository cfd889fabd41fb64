// The rules' address may end in a table's id, so that the way back outlives a reload.
import { links } from "../route.svelte";

export const rulesFrom = (game: string, tableId: string): string =>
  `${links.rules(game)}/${tableId}`;

export const tableBehind = (): string | undefined => location.hash.split("/")[3];
