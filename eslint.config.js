import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { ignores: ["service/wasteland_service/console/client/schema.d.ts"] },
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["eslint.config.js", "tests/**", "integrations/**/{build,compendiums,words}.js"], languageOptions: { globals: globals.node } },
  { files: ["service/wasteland_service/console/**", "tests/service/console/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/integrations/foundry/stand-in/**"],
    languageOptions: { globals: { ...globals.browser, CONFIG: false, Hooks: false, foundry: false, canvas: false, game: false } },
  },
  {
    files: ["service/wasteland_service/console/**", "integrations/*/src/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.name=/^t[nc]?$/]:not(:function *)",
          message: "Word a text when it is shown: the language can change after a module has loaded.",
        },
        {
          selector:
            "CallExpression:matches([callee.name=/^t[nc]?$/][arguments.0.type!=Literal], [callee.name=/^t[nc]$/][arguments.1.type!=Literal])",
          message: "A message is one literal string, so that a catalogue can list it.",
        },
      ],
    },
  },
  // What has no shape until run time is named here, as the one `any`.
  { files: ["service/wasteland_service/console/shared/types.d.ts"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
];
