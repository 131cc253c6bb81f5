export const weights = { en: new URL("./en.zst", import.meta.url) };
