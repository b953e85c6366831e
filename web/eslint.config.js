// Run from the project's root, so that it sees the JavaScript of the judge and the benchmark too.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "**/node_modules/"] },
  js.configs.recommended,
  { files: ["web/page/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["web/tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ["web/**"], rules: { "max-len": ["error", { code: 100 }] } },
  { files: ["**/*.cjs", "bench/**/*.js"], languageOptions: { globals: globals.node } },
];
