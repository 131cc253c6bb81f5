// A share link keeps the text, deflated and in base64url, and the settings in the URL's fragment.
import { send } from "./channel.js";

// Browsers refuse much longer addresses.
const maxLinkLength = 1_000_000;
// A million characters of three bytes each.
const maxTextBytes = 3_000_000;

/**
 * Returns nothing, and says why, if the text is too long.
 * @param {string} text
 * @param {Record<string, string>} settings
 */
export async function linkTo(text, settings) {
  const source = new Blob([text]);
  const deflated = source.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const encoded = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (source.size > maxTextBytes || encoded.length > maxLinkLength) {
    send("notice", "This text is too long for a link.");
    return undefined;
  }
  const url = new URL(location.href);
  url.hash = String(new URLSearchParams([...Object.entries(settings).sort(), ["text", encoded]]));
  return url.href;
}

/**
 * Opens the text in the address. Without one, a page that is starting opens an example.
 * @param {boolean} starting
 */
export async function openLink(starting) {
  const { text, ...settings } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  try {
    if (text !== undefined) return send("open", { text: await inflate(text), settings });
  } catch {
    send("notice", "This link is cut off, damaged or too long, so its text could not be opened.");
  }
  if (starting) send("open");
}

/** @param {string} encoded */
async function inflate(encoded) {
  const bytes = Uint8Array.from(atob(encoded.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      if ((size += chunk.length) > maxTextBytes) throw new RangeError("too long");
      controller.enqueue(chunk);
    },
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).text();
}
