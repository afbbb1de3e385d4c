import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["www/embed/loader.js", "docs/mediawiki/*.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { mw: "readonly" } },
  },
];
