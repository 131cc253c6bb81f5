import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { KadiError, load } from "kadi";

const english = "😀 Anna slept. She was tired.";
const hindi = "मीना ने दिल्ली में घर खरीदा। वह वहाँ रहती है।";
const file = (name) => `node_modules/kadi/${name}`;
const phrases = (text, { chains }) => chains[0].mentions.map(({ start, end }) => text.slice(start, end));
const kadi = await load({ lang: "en" });

test("offsets slice a JavaScript string", async () => {
  for (const text of [english, `\uFEFF${english}`, `\uD83D ${english}`]) {
    assert.deepEqual(phrases(text, await kadi.resolve(text)), ["Anna", "She"]);
  }
  const { text, edits } = await kadi.rewrite(english);
  assert.equal(text, "😀 Anna slept. Anna was tired.");
  assert.deepEqual(edits, [{ start: 15, end: 18, text: "Anna", chain: 1 }]);
});

test("options reach the resolver", async () => {
  const result = await kadi.resolve("Anna bought a boat.", { id: "one", singletons: true, syntax: true, explain: true });
  assert.equal(result.id, "one");
  assert.deepEqual(result.chains.map(({ name }) => name), ["Anna", "a boat"]);
  assert.equal(result.sentences[0].words.length, 5);
  assert.equal(result.steps[0].text, "Anna");
  assert.deepEqual(await kadi.resolve(""), { lang: "en", chains: [] });
});

test("explain pages through the steps of resolve", async () => {
  const { steps, chains } = await kadi.resolve(english, { explain: true });
  assert.deepEqual(await kadi.explain(english, { count: 99 }), { first: 0, total: steps.length, steps });
  assert.deepEqual((await kadi.explain(english, { first: 99 })).steps, []);
  assert.deepEqual((await kadi.explain(english, { mention: chains[0].mentions[1] })).steps, steps.filter(({ text }) => text === "She"));
});

test("explain gives the same steps anywhere in a long text", async () => {
  const long = `${english}\n`.repeat(300);
  const { steps } = await kadi.resolve(long, { explain: true });
  for (const first of [0, 500, 501, 200]) {
    assert.deepEqual((await kadi.explain(long, { first, count: 3 })).steps, steps.slice(first, first + 3));
  }
});

test("errors are rejections that leave it usable", async () => {
  const calls = [
    ["document", () => kadi.resolve(42)],
    ["document", () => kadi.resolve(english, { turns: [{ start: 1, end: 99, speaker: "A" }] })],
    ["options", () => kadi.resolve(english, "en")],
    ["options", () => kadi.resolve(english, { beam: 1000 })],
    ["options", () => kadi.resolve(english, { beam: "wide" })],
    ["options", () => kadi.resolve(english, { minConfidence: NaN })],
    ["options", () => kadi.rewrite(english, { once: "twice" })],
    ["options", () => kadi.format(english, { format: "pdf" })],
    ["options", () => kadi.explain(english, { first: -1 })],
    ["language", () => kadi.resolve(english, { lang: "fr" })],
    ["language", () => kadi.resolve("安娜错过了火车。")],
    ["language", () => load({ lang: "fr" })],
    ["too-large", () => kadi.resolve("a".repeat(33 << 20))],
    ["weights", () => kadi.useWeights(new Uint8Array(100))],
    ["weights", () => load({ lang: "en", weights: { en: file("weights/hi.zst") } })],
    ["download", () => load({ wasm: "missing.wasm" })],
  ];
  for (const [code, call] of calls) {
    await assert.rejects(call(), (error) => error instanceof KadiError && error.code === code, String(call));
    assert.deepEqual(phrases(english, await kadi.resolve(english)), ["Anna", "She"]);
  }
});

test("weights load once, as needed, and calls keep their own answers", async () => {
  const loaded = [];
  const lazy = await load({ onProgress: ({ asset }) => loaded.push(asset) });
  assert.deepEqual(loaded, ["wasm"]);
  const texts = [hindi, english, hindi, english];
  const results = await Promise.all(texts.map((text) => lazy.resolve(text)));
  assert.deepEqual(results.map((result, i) => phrases(texts[i], result)[0]), ["मीना", "Anna", "मीना", "Anna"]);
  assert.deepEqual(loaded, ["wasm", "hi", "en"]);
  lazy.dispose();
});

test("a missing or damaged weight file is read again by the next call", async () => {
  const own = await load({ wasm: new WebAssembly.Module(readFileSync(file("kadi.wasm"))), weights: { hi: "late.zst" } });
  await assert.rejects(own.resolve(hindi), { code: "download", message: /late\.zst/ });
  writeFileSync("late.zst", "not weights");
  await assert.rejects(own.resolve(hindi), { code: "weights" });
  copyFileSync(file("weights/hi.zst"), "late.zst");
  assert.equal((await own.resolve(hindi)).lang, "hi");
  own.dispose();
});

test("aborting stops a long call, and the next one works", async () => {
  await assert.rejects(load({ signal: AbortSignal.abort() }), { name: "AbortError" });
  const controller = new AbortController();
  const long = kadi.resolve(`${english} `.repeat(500_000), { signal: controller.signal });
  await new Promise(setImmediate);
  controller.abort();
  await assert.rejects(long, { name: "AbortError" });
  assert.deepEqual(phrases(english, await kadi.resolve(english)), ["Anna", "She"]);
});

test("dispose rejects unfinished and later calls", async () => {
  const brief = await load();
  const unfinished = brief.resolve(english);
  await new Promise(setImmediate);
  brief.dispose();
  await assert.rejects(unfinished, { code: "disposed" });
  await assert.rejects(brief.resolve(english), { code: "disposed" });
});

test("it runs from node -e, and adds no globals", () => {
  const code = `import { load } from "kadi"; await (await load()).resolve("Hello."); console.log(typeof Go)`;
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" }), "undefined\n");
});

test("the package has no dependencies and states its licences", () => {
  const manifest = JSON.parse(readFileSync(file("package.json"), "utf8"));
  assert.equal(manifest.dependencies, undefined);
  assert.match(manifest.license, /MIT.*CC-BY-NC-SA-4.0/);
  assert.match(readFileSync(file("weights/README.md"), "utf8"), /CC BY-NC-SA 4.0/);
  assert.match(readFileSync(file("THIRD-PARTY.txt"), "utf8"), /klauspost\/compress/);
});
