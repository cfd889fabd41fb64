// Pages live in the address's hash, so the server needs no routes and any sub-path works.

/** Each page's word in the address. What follows it is a game's name, a table's id or a code. */
const WORDS = {
  about: "about",
  setup: "new",
  table: "t",
  tv: "tv",
  code: "code",
  replay: "replay",
  rules: "rules",
  guide: "learn",
};

type Page = keyof typeof WORDS;

export interface Route {
  page: Page | "home" | "unknown";
  name: string;
  /** How many moves in a replay opens. */
  move: number;
  /** The seat whose tip for that move the replay shows. */
  coached?: number;
}

export const links = {
  home: "#/",
  about: `#/${WORDS.about}`,
  setup: (game: string) => `#/${WORDS.setup}/${game}`,
  table: (id: string) => `#/${WORDS.table}/${id}`,
  tv: (id: string) => `#/${WORDS.tv}/${id}`,
  code: (code = "") => `#/${WORDS.code}/${code}`,
  /** With no table, the page opens a file. */
  replay: (id = "", move = 0) => `#/${WORDS.replay}/${id}${move ? `/${move}` : ""}`,
  tip: (id: string, move: number, seat: number) => `#/${WORDS.replay}/${id}/${move}/${seat}`,
  rules: (game: string) => `#/${WORDS.rules}/${game}`,
  guide: (game: string) => `#/${WORDS.guide}/${game}`,
};

const whole = (text: string) => (/^\d+$/.test(text) ? Number(text) : undefined);

function parse(hash: string): Route {
  const [word, name = "", move = "", seat = ""] = hash.split("/").slice(1);
  const page = (Object.keys(WORDS) as Page[]).find((page) => WORDS[page] === word);
  return {
    page: page ?? (word ? "unknown" : "home"),
    name,
    move: whole(move) ?? 0,
    coached: whole(seat),
  };
}

let current = $state.raw(parse(location.hash));

addEventListener("hashchange", () => {
  current = parse(location.hash);
  scrollTo(0, 0);
});

export const route = (): Route => current;
