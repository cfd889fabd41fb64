// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { writeStored } from "../../browser/storage";
import { decksOf } from "../../decks/ownDecks";
import { GAMES } from "../../net/games";
import { LessonSettings } from "./lessonSettings.svelte";

test("a class's settings from the first release keep their options, tables and deck", () => {
  const options = { variant: "main", short: true };
  writeStored("lesson.a", { game: "flowers", options, practise: [7, 8], deck: null });
  const { setting } = new LessonSettings("a", GAMES);
  expect(setting.options).toMatchObject({ ...options, tables: [7, 8] });

  const data = { cards: { 7: 40 } };
  writeStored("lesson.b", { game: "safari", practise: [], deck: { file: "zoo.toml", data } });
  new LessonSettings("b", GAMES);
  new LessonSettings("b", GAMES).save();
  expect(new LessonSettings("b", GAMES).game.settings.deck).toMatchObject({ name: "zoo", data });
  expect(decksOf("safari")).toHaveLength(1);
});

test("the usual times tables can be asked for at every table, and that is remembered", () => {
  const chosen = new LessonSettings("c", GAMES);
  expect([chosen.leavesTables, chosen.setting.options?.tables]).toEqual([true, undefined]);
  chosen.usualForAll = true;
  chosen.save();

  const again = new LessonSettings("c", GAMES);
  const usual = again.game.settings.variant.tables;
  expect([again.leavesTables, again.setting.options?.tables]).toEqual([false, usual]);
  again.game = again.games.find(({ manifest }) => manifest.name === "houses")!;
  expect(again.setting.options).not.toHaveProperty("tables");
});
