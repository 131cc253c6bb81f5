// Measures dist/worker against Cloudflare's limits, on local workerd under Linux. docs/worker.md says how to read it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { Miniflare } from "miniflare";
import { folder, largestRequests, megabyte, readDevSet, startWorker } from "./workerd.js";

const freePlanMilliseconds = 10;
const megabytes = (bytes) => `${(bytes / megabyte).toFixed(1)} MB`;
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** The CPU time so far of the thread that runs scripts in the one workerd that is up. Unlike the clock, it ignores other programs. */
function cpuMilliseconds() {
  const pid = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim();
  return Number(readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;
}

async function cost(worker, verb, body) {
  const before = cpuMilliseconds();
  await (await worker.postDirectly(`/v1/${verb}`, body)).arrayBuffer();
  // The kernel brings the count up to date when the thread sleeps.
  await sleep(2);
  return cpuMilliseconds() - before;
}

function measureSize() {
  const script = Buffer.concat(["kadi.wasm", "index.js", "instance.js", "wasm_exec.js"].map((name) => readFileSync(join(folder, name))));
  console.log(`script: ${megabytes(script.length)}, ${megabytes(gzipSync(script).length)} gzipped`);
}

async function measureStart() {
  const [starts, empties, firsts] = [[], [], []];
  for (let i = 0; i < 3; i++) {
    const worker = await startWorker();
    starts.push(cpuMilliseconds());
    await cost(worker, "../probe", "");
    firsts.push(await cost(worker, "resolve", { text: "Anna left early. She was tired." }));
    await worker.stop();
    const empty = new Miniflare({ modules: true, script: "export default {}", host: "127.0.0.1", cf: false });
    await empty.ready;
    empties.push(cpuMilliseconds());
    await empty.dispose();
  }
  const [start, empty, first] = [starts, empties, firsts].map((times) => quantile(times, 0.5).toFixed(0));
  console.log(`start-up: ${start} ms, of which workerd with an empty script takes ${empty} ms; first request: ${first} ms`);
}

async function measureWords(prose) {
  const worker = await startWorker();
  // Cloudflare charges for the script's time, and not for that of its HTTP server.
  const idle = [];
  for (let n = 0; n < 100; n++) idle.push(await cost(worker, "../probe", ""));
  const overhead = quantile(idle, 0.5);
  console.log(`a request that never reaches Go: ${overhead.toFixed(1)} ms, left out below`);
  for (const [lang, text] of Object.entries(prose)) {
    const words = text.split(/\s+/);
    const passage = (length, n) => ({ lang, text: words.slice((n * 397) % (words.length - length)).slice(0, length).join(" ") });
    for (let n = 0; n < 200; n++) await cost(worker, "resolve", passage(100, n));
    let fits = 0;
    for (const length of [10, 25, 50, 75, 100, 150, 200, 300, 500]) {
      const times = [];
      for (let n = 0; n < 100; n++) times.push((await cost(worker, "resolve", passage(length, n))) - overhead);
      const [median, slow] = [quantile(times, 0.5), quantile(times, 0.95)];
      console.log(`${lang}, ${length} words: median ${median.toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms`);
      if (slow <= freePlanMilliseconds) fits = length;
      if (median > freePlanMilliseconds) break;
    }
    console.log(`${lang}: ${fits} words fit ${freePlanMilliseconds} ms at the 95th percentile`);
  }
  await worker.stop();
}

async function measureMemory(prose) {
  const worker = await startWorker();
  const report = async (name) => {
    const { wasmBytes, heapBytes } = await worker.memory();
    console.log(`${name}: WebAssembly ${megabytes(wasmBytes)}, JavaScript ${megabytes(heapBytes)}`);
  };
  await report("after start-up");
  const { maxBodyBytes } = await (await worker.request("/v1/health")).json();
  for (const [name, [verb, body]] of Object.entries(largestRequests(maxBodyBytes, prose))) {
    await report(`${name}, ${(await cost(worker, verb, body)).toFixed(0)} ms`);
  }
  await worker.stop();
}

const textOf = (name) => readDevSet(name).map((document) => document.text).join("\n\n");
const prose = { en: textOf("en-ontogum-dev"), hi: textOf("hi-news-dev") };
measureSize();
await measureStart();
await measureWords(prose);
await measureMemory(prose);
