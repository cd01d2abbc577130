import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.{ts,tsx}"] })),
  { ignores: ["integrations/client/src/schema.ts"] },
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["eslint.config.js", "tests/**", "integrations/**/build.js"], languageOptions: { globals: globals.node } },
  { files: ["service/wasteland_service/console/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/integrations/foundry/stand-in/**"],
    languageOptions: { globals: { ...globals.browser, CONFIG: false, Hooks: false, canvas: false, game: false } },
  },
  // The console learns the API's shapes at run time, and names that one `any` here.
  { files: ["service/wasteland_service/console/types.d.ts"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
];
