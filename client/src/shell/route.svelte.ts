// Pages live in the address's hash, so the server needs no routes and any sub-path works.

export type Route =
  | { page: "home" | "about" | "unknown" }
  | { page: "setup"; game: string }
  | { page: "table"; id: string };

export const links = {
  home: "#/",
  about: "#/about",
  setup: (game: string) => `#/new/${game}`,
  table: (id: string) => `#/t/${id}`,
};

function parse(hash: string): Route {
  const [page, name] = hash.split("/").slice(1);
  if (!page) return { page: "home" };
  if (page === "about") return { page };
  if (page === "new" && name) return { page: "setup", game: name };
  if (page === "t" && name) return { page: "table", id: name };
  return { page: "unknown" };
}

let current = $state.raw(parse(location.hash));

addEventListener("hashchange", () => {
  current = parse(location.hash);
  scrollTo(0, 0);
});

export const route = (): Route => current;
