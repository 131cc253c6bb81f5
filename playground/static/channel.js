// The one way from the page's scripts to the interface: actions, which playground/ui/actions.go handles.

/** @typedef {(action: string, value: unknown) => void} Listener */

/** @type {Listener | undefined} */
let listener;

/** @param {Listener} next */
export function listen(next) {
  listener = next;
}

/**
 * @param {string} action
 * @param {unknown} [value]
 */
export function send(action, value) {
  listener?.(action, value);
}

/** @param {string} id */
export function byID(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
