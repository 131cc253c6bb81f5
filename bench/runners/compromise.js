// Prints the chains of each record of a JSON Lines file. Arguments: the folder that compromise is installed in, and the file.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { argv, stdout } from "node:process";

/** @typedef {{ offset: { start: number, length: number } }} Term */
/** @typedef {{ start: number, end: number, head: { start: number } }} Mention */

const nlp = createRequire(`${argv[2]}/`)("compromise");

/**
 * The second half of a contraction is a term with no text.
 * @param {Term} term
 */
const isWritten = (term) => term.offset.length > 0;

/**
 * compromise names no head, so the last word stands in.
 * @param {Term[]} terms
 * @returns {Mention}
 */
function mentionOf(terms) {
  const last = terms[terms.length - 1].offset;
  return { start: terms[0].offset.start, end: last.start + last.length, head: { start: last.start } };
}

/** @param {string} text */
function chainsOf(text) {
  const doc = nlp(text).compute("offset");
  /** @type {Map<string, Mention[]>} */
  const chainAt = new Map();
  /** @param {Mention} mention */
  const chainOf = (mention) => chainAt.get(`${mention.start} ${mention.end}`) ?? join([], mention);
  /** @type {(chain: Mention[], mention: Mention) => Mention[]} */
  const join = (chain, mention) => {
    chain.push(mention);
    chainAt.set(`${mention.start} ${mention.end}`, chain);
    return chain;
  };
  const pronouns = doc.pronouns();
  // This marks each pronoun's term. Its own result leaves out the unresolved ones, and so cannot be lined up with them.
  pronouns.refersTo();
  for (const [pronoun] of pronouns.docs) {
    const referent = pronoun.reference ? doc.update([pronoun.reference]).docs[0]?.filter(isWritten) : undefined;
    if (!isWritten(pronoun) || !referent?.length) continue;
    const [from, to] = [chainOf(mentionOf([pronoun])), chainOf(mentionOf(referent))];
    if (from !== to) from.forEach((mention) => join(to, mention));
  }
  return [...new Set(chainAt.values())].map((mentions) => ({ mentions }));
}

for (const line of readFileSync(argv[3], "utf8").trimEnd().split("\n")) {
  stdout.write(`${JSON.stringify({ chains: chainsOf(JSON.parse(line).text) })}\n`);
}
