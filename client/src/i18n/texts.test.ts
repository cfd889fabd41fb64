// Every English text has its Russian twin, which asks for the same figures.
import { FluentResource } from "@fluent/bundle";
import { describe, expect, test } from "vitest";

const sources = import.meta.glob("../**/*.ftl", { query: "?raw", import: "default", eager: true });
const topics = [...new Set(Object.keys(sources).map((path) => path.replace(/(en|ru)\.ftl$/, "")))];

function variables(node) {
  if (node?.type === "var") return [node.name];
  return node && typeof node === "object" ? Object.values(node).flatMap(variables) : [];
}

/** The variables of each text and attribute, by its id. */
function outline(source) {
  const patterns = new FluentResource(source).body.flatMap(({ id, value, attributes }) => [
    [id, value],
    ...Object.entries(attributes).map(([name, pattern]) => [`${id}.${name}`, pattern]),
  ]);
  return Object.fromEntries(patterns.map(([id, pattern]) => [id, new Set(variables(pattern))]));
}

const writtenIds = (source) => source.match(/^-?[a-z][\w-]*(?= *=)/gim) ?? [];

test("an outline holds attributes, and variables inside selectors", () => {
  const source = "a = { $n ->\n  *[other] { $name }\n}\n  .hint = Hi";
  expect(outline(source)).toEqual({ a: new Set(["n", "name"]), "a.hint": new Set() });
});

describe.each(topics)("%s{en,ru}.ftl", (topic) => {
  const [en, ru] = ["en", "ru"].map((language) => sources[`${topic}${language}.ftl`] ?? "");

  test("have the same ids and variables", () => {
    expect(outline(ru)).toEqual(outline(en));
  });

  // The parser skips a broken entry without a word.
  test("parse in full", () => {
    for (const source of [en, ru]) {
      expect(new FluentResource(source).body.map(({ id }) => id)).toEqual(writtenIds(source));
    }
  });
});

test.each(["en", "ru"])("no id is defined twice in %s", (language) => {
  const ids = topics.flatMap((topic) => writtenIds(sources[`${topic}${language}.ftl`] ?? ""));
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});
