const element = document.createElement("div");
const h = (/** @type {string} */ tag, /** @type {object} */ attributes) => [tag, attributes];

Promise.withResolvers(); // fault: Promise.withResolvers
new Set([1]).union(new Set([2])); // fault: Set.union
new Map().keys().map(String); // fault: Iterator.map
new Intl.Segmenter(); // fault: Intl.Segmenter
new Intl.NumberFormat("en", { roundingMode: "ceil" }); // fault: options_roundingMode_parameter
export const { groupBy } = Object; // fault: Object.groupBy
JSON.parse("").isWellFormed(); // fault: String.isWellFormed
AbortSignal.any([]); // fault: AbortSignal.any_static
requestIdleCallback(() => {}); // fault: requestIdleCallback
new URLSearchParams().size; // fault: URLSearchParams.size
element.checkVisibility(); // fault: Element.checkVisibility
element.ariaLabel = ""; // fault: Element.ariaLabel
Object.assign(element, { ariaPressed: "true" }); // fault: Element.ariaPressed
element.addEventListener("scrollend", () => {}); // fault: scrollend_event
element.style.viewTransitionName = "a"; // fault: view-transition-name
element.querySelector("p:has(b)"); // fault: selectors.has
element.setAttribute("closedby", "any"); // fault: dialog.closedby
h("div", { popover: true }); // fault: global_attributes.popover
h("search", {}); // fault: elements.search
await 1; // fault: await.top_level

[2, 1].toSorted().map(String);
new Set().size;
({ union() {} }).union();
element.style.opacity = "1";
element.querySelector("p:not(.a, .b)");
