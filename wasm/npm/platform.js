// Bundlers follow an import of "node:…" even where it never runs, but not getBuiltinModule.
const inNode = typeof globalThis.Worker === "undefined" && globalThis.process?.getBuiltinModule;

/** Node's modules, or undefined where there are Web Workers. */
export const node = inNode
  ? {
      files: process.getBuiltinModule("node:fs/promises"),
      threads: process.getBuiltinModule("node:worker_threads"),
    }
  : undefined;
