// What the app may use although one of the oldest browsers lacks all or part of it. Each has its reason, and
// where that holds only for some files, their names.

export const ALLOWED = {
  // Guarded, or with a fallback.
  "api.KeyboardEvent.isComposing": { why: "Safari's last key is known by its code.", only: ["lib/dom.js"] },
  "api.Navigator.userActivation": { why: "Without it a sound is tried anyway.", only: ["lib/sound.js"] },
  "api.UserActivation": { why: "The same.", only: ["lib/sound.js"] },
  "css.properties.align-content.safe": {
    why: "A plain value comes first.",
    only: ["styles/table.css", "buggles/page/style.css"],
  },
  "css.properties.justify-content.safe": { why: "A plain value comes first.", only: ["styles/wall.css"] },
  "css.properties.print-color-adjust.exact": { why: "Chrome has it with the prefix, which is given." },
  "css.properties.text-align.match-parent": { why: "The same.", only: ["styles/base.css"] },

  // Nothing but polish is lost without these.
  "css.at-rules.page": { why: "Safari prints with its own margins." },
  "css.properties.cursor": { why: "A touch screen has no pointer." },
  "css.properties.field-sizing": {
    why: "A menu is as wide as its longest choice.",
    only: ["styles/roster.css"],
  },
  "css.properties.forced-color-adjust": { why: "Safari never forces colours." },
  "css.properties.resize": { why: "A text box keeps its size." },
  "css.properties.scrollbar-width": { why: "A scroll bar has its usual width." },
  "css.properties.text-size-adjust": { why: "Only phones enlarge text, and they have it." },
  "css.properties.text-wrap": { why: "Lines break as they usually do." },
  "css.properties.word-break.auto-phrase": { why: "Japanese lines may break within a phrase." },
  "html.elements.script.blocking": { why: "A theme other than the device's may come a moment late." },
  "html.global_attributes.autocapitalize": { why: "It is a hint for keyboards on screens." },
  "html.global_attributes.autocorrect": { why: "The same." },

  // Present everywhere, with a flaw that doesn't matter here.
  "api.AudioParam.exponentialRampToValueAtTime": { why: "Firefox may cut a note's fade short." },
  "api.AudioParam.linearRampToValueAtTime": { why: "The same." },
  "api.CanvasRenderingContext2D.font": { why: "Safari misreports it, and it is never read." },
  "api.KeyboardEvent.repeat": { why: "Chrome errs only while several keys are held." },
  "api.Window.devicePixelRatio": { why: "Zoomed in, Safari draws Paint a little less sharply." },
  "api.Window.open": {
    why: "iOS may refuse it, but only a page in a frame calls it.",
    only: ["ui/router.js"],
  },
  "css.properties.accent-color": { why: "Safari doesn't adjust a tick's contrast to it." },
  "css.properties.overscroll-behavior": { why: "The page may scroll behind a short dialog." },
  "css.properties.paint-order": { why: "It works on SVG's text.", only: ["styles/machine.css"] },
  "css.selectors.marker": { why: "Safari takes a colour, which is all that is set." },
  "javascript.operators.await.top_level": {
    why: "Safari fails only if the module is imported, and this one isn't.",
    only: ["app/main.js"],
  },
};
