import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["web/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["examples/**", "tests/**"], languageOptions: { globals: globals.node } },
  {
    files: ["web/**"],
    rules: {
      eqeqeq: "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text stays text.",
        })),
      ],
    },
  },
];
