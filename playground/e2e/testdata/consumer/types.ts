import { KadiError, load, type Mention } from "kadi";

const kadi = await load({ lang: "en", onProgress: ({ loaded }) => loaded.toFixed() });
const { chains } = await kadi.resolve("text", { beam: 2, hints: [{ name: "Kim", is: "woman" }] });
export const mention: Mention = chains[0].mentions[0];
export const text: string = (await kadi.rewrite("text", { once: "sentence" })).text;
export const retry = (error: unknown) => error instanceof KadiError && error.code === "download";

// @ts-expect-error: no such algorithm
await kadi.resolve("text", { algorithm: "guess" });
