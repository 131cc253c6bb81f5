// The build makes kadi.wasm, and Cloudflare imports it compiled.
declare const module: WebAssembly.Module;
export default module;
