// Certificates to print, one a sheet: /certificates/<code>. The browser sets the text, so any script works.

import { fill, h, svg } from "../../lib/dom.js";
import { number, ordinal } from "../../lib/text.js";
import { richText, t } from "../../lib/words.js";
import { api, readRoom } from "../../net/api.js";
import { tidyCode } from "../../net/seats.js";
import { button } from "../../ui/buttons.js";
import { field, segments } from "../../ui/fields.js";
import { present, showMessage } from "../../ui/screens.js";
import { awards } from "../certificates.js";
import { hosted, hostTokenFor } from "../hosting.js";
import { loadStyles } from "../styles.js";
import { dateText } from "../text.js";

/** @import { Award, Place } from "../certificates.js" */

const PLACES = [1, 2, 3, 4, 5, 8, 10];

/**
 * @param {HTMLElement} main
 * @param {import("../../ui/router.js").Params<"code">} params
 */
export async function show(main, params) {
  const code = tidyCode(params.code);
  const token = hostTokenFor(code);
  const [{ members }, room] = await Promise.all([
    api(`/rooms/${code}/class`, { token }),
    readRoom(code, token),
    loadStyles("parts", "certificates"),
  ]);
  const back = h("a", { class: "button", href: `/console/${code}?tab=Results` }, t("certificates.back"));
  const divisions = room.event?.divisions ?? [];
  if (!awards(members, { places: 0, divisions }).length)
    return showMessage(
      main,
      { title: t("certificates.none.title"), text: t("certificates.none.text") },
      back,
    );

  const local = hosted().find((entry) => entry.code === code);
  const input = (value = "") => h("input", { value, maxlength: 100, dir: "auto", oninput: draw });
  const title = input(room.title || local?.title || t("classroom.untitled"));
  const date = input(dateText(room.event?.startsAt ?? Date.now(), { dateStyle: "long" }));
  const signer = input();
  const choices = PLACES.map((value) => h("option", { value, selected: value === 3 }, number(value)));
  const places = h("select", { onchange: draw }, choices);
  let whom = "everyone";
  const groups = ["everyone", "places"].map((value) => ({ value, label: t(`certificates.for.${value}`) }));
  const chooser = segments(t("certificates.for.label"), groups, whom, (value) => {
    whom = value;
    draw();
  });
  const [heading, sheets] = [h("h1"), h("ol")];
  function draw() {
    const all = awards(members, { places: Number(places.value), divisions });
    const chosen = all.filter(({ place }) => place || whom === "everyone");
    const words = { title: title.value, date: date.value, signer: signer.value };
    heading.textContent = t("certificates.count", { count: chosen.length });
    fill(
      sheets,
      chosen.map((award) => certificate(award, words)),
    );
  }
  draw();
  present(
    main,
    { title: t("certificates.title"), layout: "page certificates" },
    h(
      "div",
      { class: "row spread" },
      h("div", {}, heading, h("p", { class: "soft" }, t("certificates.intro"))),
      h(
        "div",
        { class: "row" },
        button(t("certificates.print"), () => print(), "primary"),
        back,
      ),
    ),
    room.phase !== "over" && h("p", { class: "problem" }, t("certificates.unfinished")),
    h(
      "div",
      { class: "panel option-grid" },
      chooser,
      field(t("certificates.places"), places),
      field(t("certificates.titleField"), title),
      field(t("certificates.date"), date),
      field(t("certificates.signer"), signer),
    ),
    sheets,
  );
}

/**
 * @param {Award} award
 * @param {{title: string, date: string, signer: string}} words
 */
function certificate({ name, club, place }, { title, date, signer }) {
  /** @type {(part: string, text?: string) => HTMLElement} */
  const line = (part, text) => h("p", { class: `certificate-${part}`, dir: "auto" }, text);
  const length = (/** @type {string} */ text) => ({ "--length": [...text].length });
  const heading = h("h2", { dir: "auto", translate: "no", style: length(name) }, name);
  const award = richText("certificates.awardedTo", { name: heading }).map((part) =>
    typeof part === "string" ? part && line("to", part.trim()) : [part, club && line("club", club)],
  );
  return h(
    "li",
    { "data-place": place?.rank ?? "none" },
    h(
      "div",
      { class: "certificate" },
      line("kind", t(place ? "certificates.kind.place" : "certificates.kind.part")),
      h("p", { class: "certificate-title", dir: "auto", style: length(title) }, title),
      rosette(place),
      h("div", {}, award),
      h("div", {}, line("place", placeText(place)), place?.division && line("division", place.division)),
      h(
        "div",
        { class: "certificate-foot" },
        line("date", date),
        line("signer", signer || t("certificates.signed")),
      ),
    ),
  );
}

/** @param {Place} [place] */
function placeText(place) {
  if (!place) return t("certificates.tookPart");
  return t(place.joint ? "certificates.jointPlace" : "certificates.place", { place: ordinal(place.rank) });
}

/**
 * Drawn, since printers leave backgrounds out.
 * @param {Place} [place]
 */
function rosette(place) {
  /** @type {(spikes: number, outer: number, inner: number) => string} */
  const star = (spikes, outer, inner) =>
    Array.from({ length: 2 * spikes }, (_, index) => {
      const [angle, radius] = [(Math.PI * index) / spikes, index % 2 ? inner : outer];
      return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`;
    }).join(" ");
  return svg(
    "svg",
    { viewBox: "-50 -46 100 122", "aria-hidden": "true" },
    svg("path", { class: "ribbon", d: "M-24 20-38 66l15-4 10 11L0 28 13 73l10-11 15 4-14-46z" }),
    svg("polygon", { class: "medal", points: star(18, 43, 37) }),
    svg("circle", { r: 28, fill: "#fff" }),
    place
      ? svg("text", { y: 12 }, number(place.rank))
      : svg("polygon", { class: "medal", points: star(5, 20, 9) }),
  );
}
