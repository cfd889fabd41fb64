// Makes and parses the pages' addresses. They are hashes, so the server needs no routes and any
// sub-path works.

/** Each page's first segment. What follows it is a game's name, an id or a code. */
const PATHS = {
  about: "about",
  setup: "new",
  table: "t",
  tv: "tv",
  code: "code",
  replay: "replay",
  rules: "rules",
  guide: "learn",
  newProfile: "new-garden",
  claim: "bring",
  garden: "garden",
  grownUps: "grown-ups",
  check: "check",
  card: "card",
  today: "today",
  warmUp: "warm-up",
  teacher: "teacher",
  invited: "invited",
  class: "class",
  lesson: "lesson",
  report: "report",
  cards: "cards",
  worksheets: "worksheets",
  lessons: "lessons",
  checks: "checks",
  homework: "homework",
  homeCards: "home-cards",
  parents: "parents",
  school: "school",
  lessonCheck: "lesson-check",
  atHome: "at-home",
  computer: "computer",
};

type Page = keyof typeof PATHS;

export interface Route {
  page: Page | "home" | "unknown";
  name: string;
  /** The id of the table from which the rules were opened. */
  fromTable?: string;
  /** What follows the name: on a class's page, the id of a lesson or of homework. */
  part: string;
  /** The number of moves after which a replay opens, or the step at which a guide does. */
  move: number;
  /** The seat whose tip for that move the replay shows. */
  tipSeat?: number;
  /** The id of the profile that the page is for. */
  profile: string | null;
  /** The times tables of a round or a game. */
  tables: number[];
}

function query(profile?: string, tables: number[] = []): string {
  if (!profile) return "";
  return `?for=${encodeURIComponent(profile)}${tables.length ? `&tables=${tables.join()}` : ""}`;
}

export const links = {
  home: "#/",
  about: `#/${PATHS.about}`,
  setup: (game: string, profile?: string, tables?: number[]) =>
    `#/${PATHS.setup}/${game}${query(profile, tables)}`,
  table: (id: string) => `#/${PATHS.table}/${id}`,
  tv: (id: string) => `#/${PATHS.tv}/${id}`,
  code: (code = "") => `#/${PATHS.code}/${code}`,
  pastGames: (profile?: string) => `#/${PATHS.replay}/${query(profile)}`,
  replay: (id: string, move = 0) => `#/${PATHS.replay}/${id}${move ? `/${move}` : ""}`,
  tip: (id: string, move: number, seat: number) => `#/${PATHS.replay}/${id}/${move}/${seat}`,
  /** With a table's id, the page offers a way back to that table, even after a reload. */
  rules: (game: string, table = "") => `#/${PATHS.rules}/${game}${table && `/${table}`}`,
  guide: (game: string, step = 0) => `#/${PATHS.guide}/${game}${step ? `/${step}` : ""}`,
  newProfile: `#/${PATHS.newProfile}`,
  claim: (code = "") => `#/${PATHS.claim}/${code}`,
  garden: (profile: string, part?: "shop" | "certificates") =>
    `#/${PATHS.garden}${part ? `/${part}` : ""}${query(profile)}`,
  grownUps: (profile: string) => `#/${PATHS.grownUps}${query(profile)}`,
  check: (profile: string) => `#/${PATHS.check}${query(profile)}`,
  card: (profile: string) => `#/${PATHS.card}${query(profile)}`,
  /** The daily round. With tables, a short round of just those. */
  today: (profile: string, tables?: number[]) => `#/${PATHS.today}${query(profile, tables)}`,
  warmUp: (game: string, profile: string, tables: number[]) =>
    `#/${PATHS.warmUp}/${game}${query(profile, tables)}`,
  teacher: `#/${PATHS.teacher}`,
  invited: (code: string) => `#/${PATHS.invited}/${code}`,
  class: (id: string) => `#/${PATHS.class}/${id}`,
  lesson: (id: string) => `#/${PATHS.lesson}/${id}`,
  report: (id: string) => `#/${PATHS.report}/${id}`,
  cards: (id: string) => `#/${PATHS.cards}/${id}`,
  /** With the id of some homework, its sheets. */
  worksheets: (id: string, homework = "") =>
    `#/${PATHS.worksheets}/${id}${homework && `/${homework}`}`,
  /** A class's past lessons. With an id, that lesson's results. */
  lessons: (id: string, lesson = "") => `#/${PATHS.lessons}/${id}${lesson && `/${lesson}`}`,
  checks: (id: string, lesson = "") => `#/${PATHS.checks}/${id}${lesson && `/${lesson}`}`,
  homework: (id: string) => `#/${PATHS.homework}/${id}`,
  homeCards: (id: string, pupil?: string) => `#/${PATHS.homeCards}/${id}${query(pupil)}`,
  parents: (id: string, pupil?: string) => `#/${PATHS.parents}/${id}${query(pupil)}`,
  lessonCheck: `#/${PATHS.lessonCheck}`,
  atHome: (code = "") => `#/${PATHS.atHome}/${code}`,
  school: (code = "") => `#/${PATHS.school}/${code}`,
  computer: `#/${PATHS.computer}`,
};

const wholeNumber = (text: string) => (/^\d+$/.test(text) ? Number(text) : undefined);

function parse(hash: string): Route {
  const [path, search] = hash.split("?");
  const [segment, name = "", move = "", seat = ""] = path.split("/").slice(1);
  const params = Object.fromEntries(new URLSearchParams(search));
  const page = (Object.keys(PATHS) as Page[]).find((page) => PATHS[page] === segment);
  return {
    page: page ?? (segment ? "unknown" : "home"),
    name,
    part: move,
    fromTable: page === "rules" && move ? move : undefined,
    move: wholeNumber(move) ?? 0,
    tipSeat: wholeNumber(seat),
    profile: params.for ?? null,
    tables: params.tables?.match(/\b([2-9]|1[0-2])\b/g)?.map(Number) ?? [],
  };
}

let current = $state.raw(parse(location.hash));

addEventListener("hashchange", () => {
  current = parse(location.hash);
  scrollTo(0, 0);
});

export const route = (): Route => current;
