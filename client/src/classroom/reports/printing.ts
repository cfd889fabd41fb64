// Which pupils go on which page.
import type { Pupil } from "../../net/teaching";

/** `only` is a pupil's id, or empty for all. */
export function pagesOf<One extends Pupil>(pupils: One[], only: string, toPage: number): One[][] {
  const chosen = pupils.filter(({ id }) => !only || id === only);
  return Array.from({ length: Math.ceil(chosen.length / toPage) }, (_, page) =>
    chosen.slice(page * toPage, (page + 1) * toPage),
  );
}
