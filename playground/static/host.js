// What playground/ui asks of the page: work that Go would do slowly, or not at all.
/** @import { Edit, Span } from "./npm/index.js" */
import { listen, send } from "./channel.js";
import { editor, setText, watchEditor } from "./editor.js";
import { relight, watchInput } from "./input.js";
import { offerLarge, startLarge, stopLarge } from "./large.js";
import { linkTo, openLink } from "./link.js";
import { keepOffline } from "./offline.js";
import { ask, resetWeights } from "./resolver.js";

/** @type {Record<string, string>} */
const mediaTypes = { json: "application/json", conllu: "text/plain", html: "text/html" };

export const host = {
  /** @param {import("./channel.js").Listener} listener */
  connect(listener) {
    listen(listener);
    watchEditor();
    watchInput();
    addEventListener("hashchange", () => void openLink(false));
    void openLink(true);
    offerLarge();
  },

  /** @type {typeof ask} */
  async ask(method, text, options, signal, large) {
    const answer = await ask(method, text, options, signal, large);
    // Only now, so that the first result does not wait for the other language.
    keepOffline();
    return answer;
  },

  relight,
  setText,
  resetWeights,
  startLarge,
  stopLarge,

  /** @param {string} text */
  lengthOf: (text) => text.length,

  /** @param {string} text */
  codeUnits(text) {
    const units = new Uint16Array(text.length);
    for (let i = 0; i < text.length; i++) units[i] = text.charCodeAt(i);
    return new Uint8Array(units.buffer);
  },

  /**
   * Five 32-bit numbers a mention, in reading order, as marksOf in host.go reads them.
   * @param {{ id: number, mentions: (Span & { kind?: string })[] }[]} chains
   */
  packMentions(chains) {
    const rows = chains.flatMap(({ id, mentions }) =>
      mentions.map(({ start, end, kind }, nth) => [start, end, id, nth, Number(kind === "pronoun")]),
    );
    rows.sort((a, b) => a[0] - b[0] || b[1] - a[1]);
    return new Uint8Array(Uint32Array.from(rows.flat()).buffer);
  },

  /**
   * Finds each edit's replacement in the rewritten text.
   * @param {Edit[]} edits
   */
  editsAsChains(edits) {
    let shift = 0;
    return edits.flatMap(({ start, end, text, chain }) => {
      const span = { start: start + shift, end: start + shift + text.length };
      shift += text.length - (end - start);
      return text ? [{ id: chain, mentions: [span] }] : [];
    });
  },

  /**
   * Indents a result with one mention on each line.
   * @param {import("./npm/index.js").Result} result
   */
  prettyJSON({ lang, chains }) {
    const json = JSON.stringify;
    const entries = chains.map(({ id, name, mentions }) => {
      const lines = mentions.map((mention) => `\n      ${json(mention)}`);
      return `\n    {"id": ${id}, "name": ${json(name)}, "mentions": [${lines.join(",")}\n    ]}`;
    });
    return `{\n  "lang": ${json(lang)},\n  "chains": [${entries.join(",")}\n  ]\n}\n`;
  },

  /**
   * @param {string} contents
   * @param {string} format
   */
  save(contents, format) {
    const href = URL.createObjectURL(new Blob([contents], { type: `${mediaTypes[format]};charset=utf-8` }));
    Object.assign(document.createElement("a"), { href, download: `kadi.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  /**
   * @param {string} text
   * @param {string} done
   */
  async copy(text, done, failed = "The browser did not allow copying.") {
    try {
      await navigator.clipboard.writeText(text);
      send("notice", done);
    } catch {
      send("notice", failed);
    }
  },

  /** @param {Record<string, string>} settings */
  async share(settings) {
    const link = await linkTo(editor().value, settings);
    if (!link) return;
    history.replaceState(null, "", link);
    await host.copy(
      link,
      "Link copied. Your text is in the part after the #, which browsers never send to a server.",
      "The link is in the address bar. Copy it from there.",
    );
  },

  /** @param {Record<string, string>} settings */
  async reload(settings) {
    const link = await linkTo(editor().value, settings);
    if (!link) return;
    history.replaceState(null, "", link);
    location.reload();
  },
};
