// The text box, which Vugu draws but leaves unbound, and the ways in which text gets into it.
import { byID, send } from "./channel.js";

// Laying out a longer text in the box would block the page.
const foldFromLength = 20_000;
const maxFileBytes = 4_000_000;

export const editor = () => /** @type {HTMLTextAreaElement} */ (byID("text"));

/** @param {string} text */
export function setText(text) {
  if (text.length > foldFromLength) {
    editor().hidden = true;
    send("fold");
  }
  editor().value = text;
  send("text", editor().value);
}

/** @param {File} file */
export function openTextFile(file) {
  if (file.size > maxFileBytes) {
    return send("notice", `${file.name} is larger than the playground's 4 MB. The kadi command takes longer texts.`);
  }
  // Unlike Blob.text, FileReader follows a byte order mark, so UTF-16 works too.
  const reader = new FileReader();
  reader.onerror = () => send("notice", `${file.name} could not be read.`);
  reader.onload = () => {
    const text = String(reader.result);
    const readable = !text.includes("\0") && !text.includes("\uFFFD");
    send("notice", readable ? "" : `${file.name} is not plain text in UTF-8. Save it as that, and open it again.`);
    if (readable) setText(text);
  };
  reader.readAsText(file);
}

export function watchEditor() {
  editor().addEventListener("input", () => send("text", editor().value));
  editor().addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= foldFromLength) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = editor();
    setText(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
    byID("unfold").focus();
  });

  /** @param {boolean} over */
  const showDropZone = (over) => document.body.classList.toggle("dropping", over);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showDropZone(true);
  });
  addEventListener("dragleave", () => showDropZone(false));
  addEventListener("drop", (event) => {
    showDropZone(false);
    const files = event.dataTransfer?.files ?? [];
    if (files.length === 0) return;
    event.preventDefault();
    if (files.length > 1) send("notice", "Drop one file at a time.");
    else openTextFile(files[0]);
  });
}
