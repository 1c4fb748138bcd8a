import js from "@eslint/js";
import globals from "globals";

const MODELS = "site/js/models";
const GIVEN = "A model is given its bridge, store and clock, and never sees the page.";

/** Models import only each other and the bridge's errors. @param {string} files @param {string} outside The way from them to site/js. */
const importsWithin = (files, outside) => ({
  files: [files],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          { regex: `^${outside.replaceAll(".", "\\.")}(?!python/errors)`, message: GIVEN },
        ],
      },
    ],
  },
});

export default [
  { ignores: ["build/", ".venv/", "tests/compatibility/samples/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["site/**"],
    ignores: [`${MODELS}/**`],
    languageOptions: {
      globals: { ...globals.browser, BUILD: "readonly", SANDBOX: "readonly", RELEASE: "readonly" },
    },
  },
  {
    files: [`${MODELS}/**`],
    languageOptions: {
      globals: {
        AbortController: false,
        crypto: false,
        DOMException: false,
        IDBKeyRange: false,
        TextDecoder: false,
      },
    },
    rules: {
      "no-restricted-globals": ["error", { name: "globalThis", message: GIVEN }],
      "no-restricted-syntax": [
        "error",
        { selector: "MemberExpression[object.name=Date][property.name=now]", message: GIVEN },
        { selector: "NewExpression[callee.name=Date][arguments.length=0]", message: GIVEN },
      ],
    },
  },
  importsWithin(`${MODELS}/*.js`, "../"),
  importsWithin(`${MODELS}/*/*.js`, "../../"),
  { files: ["py/**", "tests/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/**"], languageOptions: { globals: globals.worker } },
];
