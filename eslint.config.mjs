import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // The scripts of a page share their top-level names. ESLint sees one file at a time; tsc sees all, and checks them.
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local", argsIgnorePattern: "^_" }],
      "no-control-regex": "off",
      "eqeqeq": "error",
      "prefer-const": "error",
      "max-len": ["error", 120],
    },
  },
];
