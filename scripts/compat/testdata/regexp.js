export const letters = /[\p{L}--a]/v; // fault: newer than ES2023
