// Every English text has its Russian twin, which asks for the same figures.
import { FluentResource } from "@fluent/bundle";
import { describe, expect, test } from "vitest";

const sources = import.meta.glob("../**/*.ftl", { query: "?raw", import: "default", eager: true });
const topics = [...new Set(Object.keys(sources).map((path) => path.replace(/(en|ru)\.ftl$/, "")))];

const sourceOf = (topic, language) => sources[`${topic}${language}.ftl`] ?? "";

/** The pattern of each text and attribute, by its id. */
function patterns(source) {
  return new FluentResource(source).body.flatMap(({ id, value, attributes }) => [
    [id, value],
    ...Object.entries(attributes).map(([name, pattern]) => [`${id}.${name}`, pattern]),
  ]);
}

/** The variables that each text needs, with those of the texts that it quotes from `library`. */
function outline(source, library) {
  const quotable = new Map(patterns(library));
  function variables(node) {
    if (node?.type === "var") return [node.name];
    if (node?.type === "mesg") {
      return variables(quotable.get(node.attr ? `${node.name}.${node.attr}` : node.name));
    }
    return node && typeof node === "object" ? Object.values(node).flatMap(variables) : [];
  }
  return new Map(patterns(source).map(([id, pattern]) => [id, new Set(variables(pattern))]));
}

const everything = (language) => topics.map((topic) => sourceOf(topic, language)).join("\n");

const writtenIds = (source) => source.match(/^-?[a-z][\w-]*(?= *=)/gim) ?? [];

test("an outline finds variables in selectors, attributes and quoted texts", () => {
  const found = outline("a = { $n ->\n *[other] { $name }\n}\n .hint = { b }", "b = { $coins }");
  expect(Object.fromEntries(found)).toEqual({
    a: new Set(["n", "name"]),
    "a.hint": new Set(["coins"]),
  });
});

describe.each(topics)("%s{en,ru}.ftl", (topic) => {
  const [en, ru] = ["en", "ru"].map((language) => sourceOf(topic, language));

  test("have the same ids and variables", () => {
    expect(outline(ru, everything("ru"))).toEqual(outline(en, everything("en")));
  });

  // The parser skips a broken entry without a word.
  test("parse in full", () => {
    for (const source of [en, ru]) {
      expect(new FluentResource(source).body.map(({ id }) => id)).toEqual(writtenIds(source));
    }
  });
});

test.each(["en", "ru"])("no id is defined twice in %s", (language) => {
  const ids = writtenIds(everything(language));
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});
