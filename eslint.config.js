import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["build*/", "dist/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.{ts,tsx}"] })),
  { ...hooks.configs["recommended-latest"], files: ["web/src/**/*.{ts,tsx}"] },
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["tests/**/*.js", "bench/*.js", "bindings/**/*.js"],
    languageOptions: { globals: globals.node },
  },
];
