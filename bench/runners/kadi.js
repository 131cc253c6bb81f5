// Prints the chains of each record of a JSON Lines file. Arguments: the folder that kadi is installed in, and the file.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { argv, stdout } from "node:process";
import { pathToFileURL } from "node:url";

/** @type {typeof import("../../wasm/npm/index.js")} */
const { load } = await import(pathToFileURL(createRequire(`${argv[2]}/`).resolve("kadi")).href);

const kadi = await load();
for (const line of readFileSync(argv[3], "utf8").trimEnd().split("\n")) {
  const { text, lang } = JSON.parse(line);
  stdout.write(`${JSON.stringify(await kadi.resolve(text, { lang }))}\n`);
}
kadi.dispose();
