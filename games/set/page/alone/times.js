// Times as a stopwatch shows them.

import { locale } from "../../../lib/language.js";
import { duration, inTenths } from "../../../lib/text.js";
import { t } from "../../../lib/words.js";

const signed = new Intl.NumberFormat(locale, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: "always",
});

/** A running clock rounds down, and has no tenths to draw the eye from the cards. */
export const running = (/** @type {number} */ millis) => duration(millis - 499);

/** @type {(millis: number) => string} */
export const gap = (millis) => signed.format(millis / 1000);

/** @type {(millis: number) => string} */
export const inSeconds = (millis) => t("games.set.seconds", { seconds: inTenths(millis) });
