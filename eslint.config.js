import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  // The page's files are joined into one script, and name what they share in comments.
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["tests/**/*.js", "bench/*.js"], languageOptions: { globals: globals.node } },
];
