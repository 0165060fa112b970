// Tells a browser that is too old so. It is no module, and uses nothing new, so that any browser can run it.
{
  // The newest things that the app needs. Firefox has them all from 115, and Safari from 16.4.
  const supported =
    "toSorted" in Array.prototype &&
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    CSS.supports("container-type", "size") &&
    matchMedia("(width >= 0px)").matches;
  if (!supported) {
    document.documentElement.setAttribute("data-too-old", "");
    // This stays if the catalogue can't be fetched.
    const notice = /** @type {HTMLElement} */ (document.getElementById("not-started"));
    notice.hidden = false;
    const script = /** @type {HTMLScriptElement} */ (document.currentScript);
    fetch(new URL(`words/ui/${document.documentElement.lang}.json`, script.src).href)
      .then((response) => response.json())
      .then((words) => {
        const t = (/** @type {string} */ key) => words[key.replace("ui.", "")];
        const main = document.createElement("main");
        main.className = "page message";
        main.appendChild(document.createElement("h1")).textContent = t("ui.tooOld.title");
        main.appendChild(document.createElement("p")).textContent = t("ui.tooOld.text");
        document.body.replaceChild(main, /** @type {Node} */ (notice.parentNode));
      });
  }
}
