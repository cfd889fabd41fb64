// The game's own pictures, with the flowers that it shares with a child's garden.
import flowers from "pictures:../../../ui/flowers";
import own from "pictures:.";

export const art = { ...flowers, ...own };
