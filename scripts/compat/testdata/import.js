import words from "./words.json" with { type: "json" }; // fault: newer than ES2023
