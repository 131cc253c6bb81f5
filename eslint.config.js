import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", ".cache/", "finetune/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.nodeBuiltin, Go: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
