import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId === "polyana/content-security" });

test.for<[string, number]>([
  ['<Icon --size="2em" />', 1],
  ['<p style:--size="2em"></p>', 0],
])("%s breaks the policy %i times", { timeout: 60_000 }, async ([code, count]) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: "src/ui/A.svelte" });
  expect(messages).toHaveLength(count);
});
