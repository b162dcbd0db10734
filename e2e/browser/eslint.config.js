// Paths are from the repository's root, where `make lint-js` runs ESLint.
import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "srcdoc", "setHTMLUnsafe"];

export default [
  { ignores: ["api/table/page/lib/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Users' text must stay text: build elements with h()." }))],
    },
  },
  // The tests run in Node, and hand functions to the browser.
  { files: ["e2e/browser/**"], languageOptions: { globals: globals.node } },
];
