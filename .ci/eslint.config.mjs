import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "river-lessons/"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
