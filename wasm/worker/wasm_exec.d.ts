// The build copies wasm_exec.js from the Go toolchain.
import "../npm/wasm_exec.js";
