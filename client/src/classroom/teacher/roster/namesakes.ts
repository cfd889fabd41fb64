// Telling apart the children of one class.
import type { Entry, Listed } from "../../../net/teaching";

const plain = (name: string) => name.trim().toLowerCase().replaceAll("ё", "е").split(/\s+/);

const person = ({ full_name }: Listed) => plain(full_name).sort().join();
const shown = ({ name }: Listed) => plain(name).join();
const repeats = (all: string[], one: string) => all.indexOf(one) !== all.lastIndexOf(one);

type Clash = "enrolled" | "twice" | "namesake";

/** What a teacher should know about each row before saving it. */
export function clashesOf(rows: Listed[], enrolled: Listed[]): (Clash | null)[] {
  const [known, listed] = [enrolled.map(person), rows.map(person)];
  const names = [...rows, ...enrolled].map(shown);
  return rows.map((row) => {
    if (known.includes(person(row))) return "enrolled";
    if (repeats(listed, person(row))) return "twice";
    return repeats(names, shown(row)) ? "namesake" : null;
  });
}

/** Each gets the animal that is rarest among those of their first name, and then in the class. */
export function withAvatars(rows: Listed[], enrolled: Entry[], animals: string[]): Entry[] {
  const everyone = [...enrolled];
  for (const { full_name, name } of rows) {
    const namesakes = everyone.filter((other) => plain(other.name)[0] === plain(name)[0]);
    const rarer = (among: Entry[], one: string, other: string) =>
      among.filter(({ avatar }) => avatar === one).length -
      among.filter(({ avatar }) => avatar === other).length;
    const [avatar] = [...animals].sort((a, b) => rarer(namesakes, a, b) || rarer(everyone, a, b));
    everyone.push({ full_name, name, avatar });
  }
  return everyone.slice(enrolled.length);
}
