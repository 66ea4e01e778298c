// Covers the whole repository, so its paths start at the top: run `cargo xtask test eslint`.

import javascript from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores([
    "**/target",
    "dist",
    "crates/curbcut-cli/site",
    "e2e/test-results",
    "js/dist",
    "js/src/built/*.js",
    "js/src/built/{data,view}.ts",
  ]),
  javascript.configs.recommended,
  typescript.configs.recommended,
  { files: ["js/**"], rules: { curly: ["error", "multi-line"] } },
  { ignores: ["e2e/**"], languageOptions: { globals: globals.browser } },
  { files: ["e2e/old-games/**"], languageOptions: { globals: globals.browser } },
  { files: ["e2e/**", "js/tests/**", "js/tools/**"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.ts"],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      // An assertion that nobody awaits cannot fail its test.
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/await-thenable": "error",
      "@typescript-eslint/explicit-module-boundary-types": "error",
    },
  },
);
