import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";
import { browserRules } from "./build/browsers.js";
import { contentSecurityRule } from "./build/contentSecurity.js";
import { layersRule } from "./build/layers.js";

export default [
  js.configs.recommended,
  ...ts.configs.recommended,
  ...svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ["src/**/*.{ts,svelte}"],
    ignores: ["**/*.test.ts", "src/testing/**"],
    plugins: {
      polyana: { rules: { layers: layersRule, "content-security": contentSecurityRule } },
    },
    rules: { ...browserRules(), "polyana/layers": "error", "polyana/content-security": "error" },
  },
];
