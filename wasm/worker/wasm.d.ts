// The build makes kadi.wasm, and Cloudflare imports it compiled.
declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}
