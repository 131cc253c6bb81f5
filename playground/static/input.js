// Turns the pointer and the keyboard into actions. Hover and focus never reach Go, whose every render redraws the page.
import { byID, send } from "./channel.js";
import { openTextFile } from "./editor.js";
import { useWeights } from "./resolver.js";

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

export function watchInput() {
  const app = byID("app");
  app.addEventListener("click", (event) => {
    const control = within(event, "[data-action]");
    // The click that ends a selection of text is no choice of a mention.
    if (!control || (control.matches("mark") && event.detail > 0 && getSelection()?.isCollapsed === false)) return;
    send(control.dataset.action ?? "", control.dataset.value);
  });
  app.addEventListener("input", onControl);
  app.addEventListener("change", onControl);
  app.addEventListener("keydown", onKey);
  app.addEventListener("scroll", () => send("scroll"), { capture: true, passive: true });
  addEventListener("resize", () => send("scroll"));
  lightChains(app);
}

/** @param {Event} event */
function onControl({ target, type }) {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  // A slider acts as it moves, and everything else when it has changed.
  if ((type === "input") !== (target.type === "range")) return;
  if (target instanceof HTMLInputElement && target.files) {
    const [file] = target.files;
    if (file) (target.id === "weights-file" ? useWeights : openTextFile)(file);
    target.value = ""; // so that the same file can be chosen again
    return;
  }
  const value = target.type === "checkbox" ? String(target.checked) : target.value;
  if (target.name) send("setting", { [target.name]: value });
  else send(target.dataset.input ?? "", value);
}

/** @type {Record<string, number | undefined>} */
const directions = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const direction = directions[event.key];
  const tab = within(event, "[role=tab]");
  const mark = within(event, "mark");
  if (event.key === "Escape" && within(event, ".chains")) {
    send("unpin");
  } else if (tab && direction) {
    const tabs = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[role=tab]")]);
    const next = tabs[(tabs.indexOf(tab) + direction + tabs.length) % tabs.length];
    next.focus();
    next.click();
  } else if (mark && direction) {
    send("cursor", String(Number(mark.dataset.value) + direction));
  } else if (mark && (event.key === "Enter" || event.key === " ")) {
    mark.click();
  } else {
    return;
  }
  event.preventDefault();
}

let litChain = "";

/** Marks the chain under the pointer or the focus. Each render removes the marks, so it calls this again. */
export function relight() {
  for (const element of document.querySelectorAll(".lit")) element.classList.remove("lit");
  for (const element of document.querySelectorAll(`[data-chain="${litChain}"]`)) element.classList.add("lit");
}

/** @param {HTMLElement} app */
function lightChains(app) {
  /** @param {Element | null | undefined} element */
  const light = (element) => {
    const chain = element?.getAttribute("data-chain") ?? "";
    if (chain === litChain) return;
    litChain = chain;
    relight();
  };
  const focused = () => app.querySelector(":focus-visible")?.closest("[data-chain]");
  app.addEventListener("pointerover", (event) => light(within(event, "[data-chain]") ?? focused()));
  app.addEventListener("pointerleave", () => light(focused()));
  app.addEventListener("focusin", (event) => light(within(event, "[data-chain]")));
  app.addEventListener("focusout", () => light(null));
}
