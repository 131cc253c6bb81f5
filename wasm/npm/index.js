/** @import { CallOptions, Kadi, LoadOptions } from "./index.js" */
import { KadiError, messageOf } from "./error.js";
import { Session, bundledWeights } from "./session.js";

export { KadiError };

/**
 * @param {LoadOptions} [options]
 * @returns {Promise<Kadi>}
 */
export async function load(options = {}) {
  checkOptions(options);
  const languages = [options.lang ?? []].flat().filter((lang) => lang !== "auto");
  for (const lang of [...languages, ...Object.keys(options.weights ?? {})]) {
    if (!Object.hasOwn(bundledWeights, lang)) {
      throw new KadiError("language", `unsupported language ${JSON.stringify(lang)}: use "en" or "hi"`);
    }
  }
  const session = new Session(options);
  try {
    await session.start(languages, options.signal);
  } catch (error) {
    session.dispose();
    throw error;
  }

  /**
   * @param {string} method
   * @param {string} text
   * @param {CallOptions} [callOptions]
   */
  async function call(method, text, callOptions = {}) {
    checkOptions(callOptions);
    const { signal, ...fields } = callOptions;
    return session.call({ method, input: encodeRequest(text, fields) }, signal);
  }

  return {
    resolve: async (text, options) => JSON.parse(await call("resolve", text, options)),
    rewrite: async (text, options) => JSON.parse(await call("rewrite", text, options)),
    explain: async (text, options) => JSON.parse(await call("explain", text, options)),
    format: (text, options) => call("format", text, options),
    useWeights: async (source, options) => ({ lang: await session.useWeights(source, options?.signal) }),
    dispose: () => session.dispose(),
  };
}

/** @param {CallOptions} options */
function checkOptions(options) {
  if (typeof options !== "object" || options === null) {
    throw new KadiError("options", 'options must be an object, such as { lang: "en" }');
  }
}

/**
 * @param {string} text
 * @param {object} fields
 */
function encodeRequest(text, fields) {
  if (typeof text !== "string") throw new KadiError("document", `the text must be a string, not ${typeof text}`);
  try {
    return JSON.stringify({ ...fields, text }, (key, value) => {
      // JSON would turn it into null, and so into the default.
      if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
      return value;
    });
  } catch (cause) {
    throw new KadiError("options", `invalid option: ${messageOf(cause)}`, { cause });
  }
}
