import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", ".venv/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  { files: ["site/**"], languageOptions: { globals: { ...globals.browser, BUILD: "readonly", SANDBOX: "readonly", RELEASE: "readonly" } } },
  { files: ["py/**", "tests/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/**"], languageOptions: { globals: globals.worker } },
];
