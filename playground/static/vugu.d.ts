/** Runs the script of Vugu's renderer with a decoder of our choice. build.sh writes vugu.js from Vugu's source. */
export function defineRenderer(decoder: typeof TextDecoder): void;
