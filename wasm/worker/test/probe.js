// Runs inside workerd, before the Worker, to let tests see its WebAssembly instances.
export const probe = { starts: 0, memory: null, trapNext: false };

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(target, args) {
    const instance = new target(...args);
    const { exports } = instance;
    probe.starts++;
    probe.memory = exports.mem;
    const resume = () => {
      if (!probe.trapNext) return exports.resume();
      probe.trapNext = false;
      throw new WebAssembly.RuntimeError("unreachable");
    };
    return Object.defineProperty(instance, "exports", { value: { ...exports, resume } });
  },
});
