// Fails if the browser app uses something that Safari 16.4, Chrome 112 or Firefox 115 lacks.

import { ALLOWED } from "./compat/allowed.js";
import { findFaults } from "./compat/faults.js";

const faults = findFaults("tsconfig.json", ["web/app", "games", "examples"], ALLOWED);
console.log(faults.join("\n") || "The oldest browsers have all that the app needs.");
process.exitCode = faults.length ? 1 : 0;
