// The build copies wasm_exec.js from the Go toolchain. It defines this global.
export {};

declare global {
  class Go {
    importObject: WebAssembly.Imports;
    env: Record<string, string>;
    exited: boolean;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}
