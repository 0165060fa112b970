import { region } from "../../lib/language.js";
import { saveFile } from "../parts/save-file.js";

/**
 * Saves the results. They need the host's token, which a plain link can't send.
 * @param {import("./host.js").Host} host
 * @param {string} extension
 * @param {boolean} [guests]
 */
export async function download({ request, code }, extension, guests = true) {
  saveFile(
    await request(`/results.${extension}?guests=${guests}&lang=${region}`, { blob: true }),
    code,
    extension,
  );
}
