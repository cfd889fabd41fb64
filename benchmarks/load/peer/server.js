// A three-player hidden-hand card game on boardgame.io, kept in memory, on loopback only.
// Usage: node server.js PORT
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";

const MOVES_PER_GAME = 150;

function draw({ G, playerID }) {
  if (G.hands[playerID].length !== 5) return INVALID_MOVE;
  G.hands[playerID].push(G.deck.pop());
  G.moves += 1;
}

function discard({ G, playerID, events }, card) {
  const hand = G.hands[playerID];
  if (hand.length !== 6 || !hand.includes(card)) return INVALID_MOVE;
  G.discard.push(...hand.splice(hand.indexOf(card), 1));
  G.moves += 1;
  events.endTurn();
}

const game = {
  name: "cards",
  disableUndo: true,
  setup({ ctx, random }) {
    const deck = random.Shuffle([...Array(100).keys()]);
    return { hands: ctx.playOrder.map(() => deck.splice(0, 5)), deck, discard: [], moves: 0 };
  },
  moves: { draw: { move: draw, client: false }, discard: { move: discard, client: false } },
  endIf: ({ G }) => G.moves >= MOVES_PER_GAME,
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID] ?? [],
    handSizes: G.hands.map((hand) => hand.length),
    deckSize: G.deck.length,
    discard: G.discard,
  }),
};

const server = Server({ games: [game], origins: [] });

// run() has no host option and would listen on every interface.
const listen = server.app.listen;
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
