import { h } from "../../lib/dom.js";

/**
 * Saves the results. They need the host's token, which a plain link can't send.
 * @param {import("./desk.js").Desk} desk
 * @param {string} extension
 * @param {boolean} [guests]
 */
export async function download({ call, code }, extension, guests = true) {
  const href = URL.createObjectURL(await call(`/results.${extension}?guests=${guests}`, { blob: true }));
  h("a", { href, download: `recess-${new Date().toLocaleDateString("sv")}-${code}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
