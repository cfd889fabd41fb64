// The build rewrites new syntax, but not new CSS features, so these are looked up in MDN's data.
import { readFileSync } from "node:fs";
import { Linter } from "eslint";
import postcss from "postcss";
import { expect, test } from "vitest";
import { browserRules, isTooNew, mdn } from "./browsers.js";

const { css } = mdn;
const rules = browserRules();

/** What an older browser may ignore, at no cost to the player. */
const OPTIONAL =
  /^(-webkit-|@page|overscroll-behavior|text-size-adjust|print-color-adjust|user-select: all)/;

/** MDN dates these by their use in flex boxes. In grids, where ours are, they are much older. */
const IN_GRIDS = /^(align-content|place-self): (start|end)$/;

/** MDN lists these units in groups. */
const UNITS = [
  [/^[dsl]v(h|w|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];

const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Functions are listed under the types that they make, as `color-mix` is under `color`. */
const typeNamed = (name, types = css.types) =>
  types[name] ??
  Object.values(types)
    .map((type) => type[name])
    .find(Boolean);

/** Pairs of a name and its entry in MDN's data, if it has one. */
function featuresOf(node) {
  if (node.type === "rule") {
    const pseudos = found(node.selector, /:([a-z-]+)/g).map((name) => [name, css.selectors[name]]);
    return node.parent.type === "rule" ? [["nesting", css.selectors.nesting]] : pseudos;
  }
  if (node.type === "atrule") {
    const rule = css["at-rules"][node.name];
    const words = found(node.params, /([a-z-]+)/g).map((word) => [word, rule?.[word]]);
    return [[`@${node.name}`, rule], ...words];
  }
  if (node.type !== "decl") return [];
  const property = css.properties[node.prop];
  const value = node.value.replace(/--[\w-]+|url\(.*?\)|".*?"/g, "");
  const unitNamed = (unit) => UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit;
  return [
    [node.prop, property],
    ...found(value, /([a-z-]+)/g).map((word) => [`${node.prop}: ${word}`, property?.[word]]),
    ...found(value, /([a-z-]+)\(/g).map((name) => [`${name}()`, typeNamed(name)]),
    ...found(value, /\d([a-z]+)/g).map((unit) => [unit, css.types.length[unitNamed(unit)]]),
  ];
}

/** What a style sheet uses that is too new, outside `@supports`. */
function tooNew(source) {
  const sheet = postcss.parse(source);
  const names = new Set();
  sheet.walkAtRules("supports", (rule) => void rule.remove());
  sheet.walk((node) => {
    for (const [name, entry] of featuresOf(node)) {
      if (isTooNew(entry)) names.add(name);
    }
  });
  return [...names].filter((name) => !OPTIONAL.test(name) && !IN_GRIDS.test(name));
}

test.each([
  ["a { height: calc(100dvh - 1px) }", "dvh"],
  ["a { --wide: 5cqw }", "cqw"],
  ["a { height: 2lh }", "lh"],
  ["a:has(b) { top: 0 }", "has"],
  ["a { b { top: 0 } }", "nesting"],
  ["@container (width > 1px) { a { top: 0 } }", "@container"],
  ["a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
  ["a { rotate: 5deg }", "rotate"],
  ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
])("%s is found to be too new", (source, name) => {
  expect(tooNew(source)).toEqual([name]);
  expect(tooNew(`@supports (top: 0) { ${source} }`)).toEqual([]);
});

test("every style works in the oldest browsers", () => {
  const root = new URL("../src/", import.meta.url);
  const files = Object.keys(import.meta.glob("./**/*.{css,svelte}", { base: "../src" }));
  const faults = files.flatMap((file) => {
    const source = readFileSync(new URL(file, root), "utf8");
    const sheets = file.endsWith(".css") ? [source] : found(source, /<style>(.*)<\/style>/gs);
    const inline = found(source, /\sstyle:([a-z][a-z-]*)/g).map((name) => `a { ${name}: unset }`);
    return [...sheets, ...inline].flatMap(tooNew).map((name) => `${file}: ${name}`);
  });
  expect(files.length).toBeGreaterThan(100);
  expect(faults).toEqual([]);
});

test("the page's own scripts parse in a browser of any age", () => {
  const page = readFileSync(new URL("../index.html", import.meta.url), "utf8");
  const scripts = found(page, /<script>(.*?)<\/script>/gs);
  const languageOptions = { ecmaVersion: 3, sourceType: "script" };
  expect(scripts).not.toEqual([]);
  expect(scripts.flatMap((script) => new Linter().verify(script, { languageOptions }))).toEqual([]);
});

test.each(["AbortSignal.timeout(1)", "crypto.randomUUID()", "document.body.inert", "/(?<=a)b/"])(
  "ESLint refuses %s",
  (code) => {
    expect(new Linter().verify(code, { rules })).toHaveLength(1);
  },
);
