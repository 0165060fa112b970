import { saveTokensOnBoard } from "./lib/keys.js";
import { language } from "./lib/language.js";
import { guardPresses } from "./lib/presses.js";
import { loadWords, t } from "./lib/words.js";
import { routes } from "./routes.js";
import { startRouter } from "./ui/router.js";
import { settingsButton } from "./ui/settings.js";

// supported.js has told a browser that is too old so.
if (!document.documentElement.hasAttribute("data-too-old")) {
  // The hub makes up its names in English.
  await loadWords("ui", ...(language === "en" ? [] : ["names"])).catch((error) => {
    document.getElementById("not-started")?.removeAttribute("hidden");
    throw error;
  });
  document.querySelector(".brand")?.setAttribute("aria-label", t("ui.home"));
  document.querySelector(".bar")?.append(settingsButton());
  guardPresses();
  saveTokensOnBoard();
  startRouter(routes);
}
