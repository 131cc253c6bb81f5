import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { devSetPath, devSets, dist, folder, inParallel, largestRequests, maxCostlyBytes, maxSyntaxBytes, megabyte, parseLines, readDevSet, startWorker, withoutDevSets } from "./workerd.js";

async function start(t, settings) {
  const worker = await startWorker(settings);
  t.after(worker.stop);
  return worker;
}

const maxBodyBytes = async (worker) => (await (await worker.request("/v1/health")).json()).maxBodyBytes;

async function assertError(response, status, code) {
  const body = await response.json();
  assert.deepEqual([response.status, body.code, typeof body.error], [status, code, "string"]);
  return body;
}

test("2,000 mixed requests, 50 at a time, get their own answers in flat memory, and no log", async (t) => {
  const worker = await start(t);
  const tooLarge = JSON.stringify({ text: "a ".repeat((await maxBodyBytes(worker)) / 2) });
  // Each text starts with its own run of spaces, so a mix-up would show in the offsets as well as in the id.
  const pad = (id) => " ".repeat(id % 97);
  const resolves = (text, lang, name, pronoun) => async (id) => {
    const input = pad(id) + text;
    const response = await worker.post("/v1/resolve", { id, text: input, meta: { id } });
    const result = await response.json();
    assert.deepEqual([response.status, result.id, result.meta, result.lang], [200, id, { id }, lang]);
    const starts = result.chains.find((chain) => chain.name === name).mentions.map((mention) => mention.start);
    assert.deepEqual(starts.slice(0, 2), [input.indexOf(name), input.indexOf(pronoun)]);
  };
  const rewrites = (text, want) => async (id) => {
    const result = await (await worker.post("/v1/rewrite", { id, text: pad(id) + text, minConfidence: 0 })).json();
    assert.deepEqual([result.id, result.text], [id, pad(id) + want]);
  };
  const refuses = (fields, code) => async (id) => {
    assert.equal((await assertError(await worker.post("/v1/resolve", { id, text: "Secret text.", ...fields }), 400, code)).id, id);
  };
  const kinds = [
    resolves("Anna left early. She was tired.", "en", "Anna", "She"),
    resolves("सीता घर गई। उसने खाना बनाया।", "hi", "सीता", "उसने"),
    resolves("Victor fixed the roof. He went home at noon. " + "The rain came down all day. ".repeat(20), "en", "Victor", "He"),
    rewrites("Marta parked outside. Her car was dusty.", "Marta parked outside. Marta's car was dusty."),
    rewrites("दीपक थक गया था। उसने पानी पिया।", "दीपक थक गया था। दीपक ने पानी पिया।"),
    refuses({ lang: "fr" }, "unsupported_language"),
    refuses({ algorithm: "magic" }, "invalid_option"),
    async () => assertError(await worker.post("/v1/resolve", '{"text": "Secret'), 400, "malformed_request"),
    async () => assertError(await worker.request("/v1/resolve"), 405, "method_not_allowed"),
    async () => assertError(await worker.request("/v2/resolve"), 404, "not_found"),
    async () => assertError(await worker.post("/v1/resolve", tooLarge), 413, "too_large"),
  ];
  const memoryAfter = async (first, count) => {
    await inParallel(count, 50, (i) => kinds[(first + i) % kinds.length](first + i));
    return worker.memory({ collect: true });
  };
  const early = await memoryAfter(0, 500);
  const late = await memoryAfter(500, 1500);
  t.diagnostic(JSON.stringify({ early, late }));
  assert.equal(late.starts, 1, "the models were loaded again");
  assert.ok(late.wasmBytes <= early.wasmBytes + 4 * megabyte, "WebAssembly's memory grew");
  // JavaScript keeps the bodies that Go has yet to collect. Kept for good, they would come to 9 MB.
  assert.ok(late.heapBytes <= early.heapBytes + 7 * megabyte, "JavaScript's memory grew");
  assert.equal(worker.log(), "");
});

test("the largest requests fit 128 MB, and one byte more is refused", async (t) => {
  const worker = await start(t);
  const limit = await maxBodyBytes(worker);
  const prose = { en: "Anna told the baker that his bread was late, and he blamed her. ", hi: "सीता ने लड़के को देखा, और वह उसके घर गई। " };
  for (const [name, [verb, body]] of Object.entries(largestRequests(limit, prose))) {
    const response = await worker.post(`/v1/${verb}`, body);
    await response.arrayBuffer();
    assert.equal(response.status, name === "empty turns" ? 400 : 200, name);
    const { wasmBytes, heapBytes, starts } = await worker.memory();
    t.diagnostic(`${name}: ${wasmBytes} + ${heapBytes} bytes`);
    assert.ok(starts === 1 && wasmBytes + heapBytes < 128 * megabyte, `${name}: ${wasmBytes} + ${heapBytes} bytes`);
  }
  for (const [option, bytes] of Object.entries({ explain: maxCostlyBytes, syntax: maxSyntaxBytes })) {
    await assertError(await worker.post("/v1/resolve", { text: " ".repeat(bytes + 1), [option]: true }), 413, "too_large");
  }
  const sized = (bytes) => '{"text":""}'.padEnd(bytes);
  const streamed = (bytes) => worker.request("/v1/resolve", { method: "POST", body: new Blob([sized(bytes)]).stream(), duplex: "half" });
  for (const send of [(bytes) => worker.post("/v1/resolve", sized(bytes)), streamed]) {
    assert.deepEqual(await (await send(limit)).json(), { lang: "en", chains: [] });
    await assertError(await send(limit + 1), 413, "too_large");
    await assertError(await send(20 * limit), 413, "too_large");
  }
});

test("the Worker and the command agree on the dev sets", { skip: withoutDevSets }, async (t) => {
  const worker = await start(t);
  for (const name of devSets) {
    const documents = readDevSet(name);
    for (const verb of name.includes("gap") || name.includes("litbank") ? ["resolve"] : ["resolve", "rewrite"]) {
      const args = [verb, "--input", "jsonl", "--format", "jsonl", devSetPath(name)];
      const native = parseLines(execFileSync(join(dist, "kadi"), args, { encoding: "utf8", maxBuffer: 1 << 28 }));
      assert.equal(native.length, documents.length);
      await inParallel(documents.length, 4, async (i) => {
        const { id, text, lang } = documents[i];
        assert.deepEqual(await (await worker.post(`/v1/${verb}`, { id, text, lang })).json(), native[i], `${verb} ${id}`);
      });
    }
  }
});

test("settings choose the origins and the token", async (t) => {
  const origin = "https://app.example";
  const worker = await start(t, { KADI_ORIGINS: `https://other.example, ${origin}`, KADI_TOKEN: "open,sesame" });
  const body = { text: "Anna left." };
  await assertError(await worker.post("/v1/resolve", body), 401, "unauthorized");
  await assertError(await worker.post("/v1/resolve", body, { Authorization: "Bearer open" }), 401, "unauthorized");
  const allowed = await worker.post("/v1/resolve", body, { Authorization: "Bearer open,sesame", Origin: origin });
  assert.deepEqual([allowed.status, allowed.headers.get("Access-Control-Allow-Origin")], [200, origin]);
  for (const [from, want] of [[origin, origin], ["https://third.example", null]]) {
    const preflight = await worker.request("/v1/rewrite", { method: "OPTIONS", headers: { Origin: from } });
    assert.deepEqual([preflight.status, preflight.headers.get("Access-Control-Allow-Origin")], [204, want]);
  }
});

test("a wrong setting is named", async (t) => {
  const worker = await start(t, { KADI_ORIGINS: "app.example" });
  assert.match((await assertError(await worker.request("/v1/health"), 500, "internal")).error, /app\.example/);
});

test("a crash costs one request", async (t) => {
  const worker = await start(t);
  await (await worker.request("/probe/trap")).arrayBuffer();
  await assertError(await worker.request("/v1/health"), 500, "internal");
  assert.deepEqual((await (await worker.request("/v1/health")).json()).languages, ["en", "hi"]);
  assert.equal((await worker.memory()).starts, 2);
});

test("it serves the playground and the OpenAPI description, within Cloudflare's size limits", async (t) => {
  const worker = await start(t);
  const site = join(dist, "site");
  const files = readdirSync(site, { recursive: true }).filter((name) => statSync(join(site, name)).isFile());
  assert.ok(files.includes("index.html"));
  for (const name of files) {
    const response = await worker.request(`/${name}`);
    const served = Buffer.from(await response.arrayBuffer());
    assert.ok(served.equals(readFileSync(join(site, name))) && served.length <= 25 << 20, name);
    if (name.endsWith(".wasm")) assert.equal(response.headers.get("Content-Type"), "application/wasm");
  }
  assert.ok(statSync(join(folder, "kadi.wasm")).size < 64 << 20);
  assert.ok("/v1/rewrite" in (await (await worker.request("/v1/openapi.json")).json()).paths);
  assert.equal((await worker.request("/v1/health", { method: "HEAD" })).status, 200);
});
