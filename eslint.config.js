import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
    { ignores: ["build*/", "playground/", "translations/"] },
    js.configs.recommended,
    // A test's functions run in Node or in the page.
    { files: ["**/*.js", "**/*.cjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
    ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: ["runtime/web/**/*.ts"] })),
    {
        files: ["runtime/web/**/*.ts"],
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
            "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
        },
    },
];
