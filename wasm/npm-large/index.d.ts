/** Where the large weights lie, for `load({ weights })` of the kadi package. */
export const weights: { en: URL };
