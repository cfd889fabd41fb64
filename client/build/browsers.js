// The oldest browsers that the pages must work in, and what MDN's data says that they lack.
import { createRequire } from "node:module";

export const OLDEST_BROWSERS = { chrome: 100, firefox: 100, safari: 15.4 };

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether one of the browsers lacks an entry of `mdn`. A prefixed form counts as support. */
export function isTooNew(entry) {
  const lacks = ([browser, oldest]) =>
    ![entry.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added: since, version_removed: until, flags }) =>
          !flags &&
          parseFloat(`${since}`.replace("≤", "")) <= oldest &&
          !(parseFloat(until) <= oldest),
      );
  return Boolean(entry?.__compat) && Object.entries(OLDEST_BROWSERS).some(lacks);
}

const tooNewIn = (group) => Object.keys(group).filter((name) => isTooNew(group[name]));

/** ESLint's rules against too new web APIs. `lib` in tsconfig.json does that for the language. */
export function browserRules() {
  const { api } = mdn;
  const message = "The oldest supported browsers lack it: see build/browsers.js.";
  const restrict = (object) => (property) => ({ object, property, message });

  const statics = Object.keys(api).flatMap((object) =>
    tooNewIn(api[object])
      .flatMap((name) => name.match(/^(.+)_static$/)?.[1] ?? [])
      .map(restrict(object)),
  );
  const ofGlobals = ["Document", "Navigator", "Window", "Crypto"].flatMap((name) =>
    tooNewIn(api[name]).map(restrict(name.toLowerCase())),
  );
  // These are refused on any object, so a plain word, which ours may use too, is left out.
  const ofElements = ["Element", "HTMLElement", "HTMLDialogElement", "HTMLInputElement"]
    .flatMap((name) => tooNewIn(api[name]))
    .filter((name) => /[A-Z]|inert|popover/.test(name))
    .map(restrict(undefined));
  // A home or school server speaks plain HTTP, where no browser has these.
  const secure = ["randomUUID", "subtle"].map((property) => ({
    object: "crypto",
    property,
    message: "Pages served over plain HTTP lack it.",
  }));
  const properties = [...statics, ...ofGlobals, ...ofElements, ...secure];
  const globals = new Set([...tooNewIn(api), ...tooNewIn(api.Window)]);

  return {
    "no-restricted-globals": ["error", ...[...globals].map((name) => ({ name, message }))],
    "no-restricted-properties": [
      "error",
      ...new Map(properties.map((one) => [`${one.object}.${one.property}`, one])).values(),
    ],
    "no-restricted-syntax": [
      "error",
      { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message },
      { selector: "SvelteAttribute[key.name=/^(inert|popover)/]", message },
      { selector: "SvelteShorthandAttribute[key.name=/^(inert|popover)/]", message },
    ],
  };
}
