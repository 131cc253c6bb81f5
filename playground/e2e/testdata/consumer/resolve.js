import { readFileSync } from "node:fs";
import { load } from "kadi";

const kadi = await load(process.argv[3] === "large" ? await import("kadi-large") : {});
for (const line of readFileSync(process.argv[2], "utf8").trim().split("\n")) {
  const { id, lang, text } = JSON.parse(line);
  console.log(JSON.stringify(await kadi.resolve(text, { id, lang })));
}
// No dispose(): an idle instance must not keep Node running.
