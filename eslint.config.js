import js from "@eslint/js";
import globals from "globals";

const MODELS = "site/js/**/models";
const NO_DOM = "A model never touches the page. Its bridge, store and clock are passed in.";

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
      // Outside its own folder, a model may import only other models and the bridge's errors.
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^\\.\\./(?!.*(models/|python/errors))", message: NO_DOM }] },
      ],
      "no-restricted-globals": ["error", { name: "globalThis", message: NO_DOM }],
      "no-restricted-syntax": [
        "error",
        { selector: "MemberExpression[object.name=Date][property.name=now]", message: NO_DOM },
        { selector: "NewExpression[callee.name=Date][arguments.length=0]", message: NO_DOM },
      ],
    },
  },
  { files: ["py/**", "tests/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/**"], languageOptions: { globals: globals.worker } },
];
