/** Starts Kadi in a worker. After a failure, call it again to retry. */
export function load(options?: LoadOptions): Promise<Kadi>;

export type Language = "en" | "hi";

/** A URL, a file path in Node, or the file's bytes. */
export type Source = string | URL | ArrayBuffer | Uint8Array;

export interface CallOptions {
  /** Rejects the call with the signal's reason, and stops its work. */
  signal?: AbortSignal;
}

export interface LoadOptions extends CallOptions {
  /** Weights to load now. Any others are loaded when a text needs them. */
  lang?: Language | "auto" | Language[];
  /** The resolver module, in place of the package's `kadi.wasm`. */
  wasm?: Source | WebAssembly.Module;
  /** Weight files, in place of the package's. */
  weights?: Partial<Record<Language, Source>>;
  /** The URL of the package's `worker.js`, which a browser needs on the page's own origin. */
  worker?: string | URL;
  /** Called as each download advances, also after `load` has returned. */
  onProgress?: (progress: Progress) => void;
}

export interface Progress {
  asset: "wasm" | Language;
  /** Bytes so far. */
  loaded: number;
  /** Bytes in all. Missing while the server's compression hides it. */
  total?: number;
}

/** Calls run one at a time, in order. A rejected call leaves the instance usable. */
export interface Kadi {
  /** Finds the chains of a text. */
  resolve(text: string, options?: ResolveOptions): Promise<Result>;
  /** Replaces pronouns with the names of what they refer to. */
  rewrite(text: string, options?: RewriteOptions): Promise<Rewritten>;
  /** Resolves a text and writes it as CoNLL-U or as a self-contained HTML page. */
  format(text: string, options: FormatOptions): Promise<string>;
  /** Returns a few steps of LIMERIC's run. Further calls for nearby steps reuse the run. */
  explain(text: string, options?: ExplainOptions): Promise<Explanation>;
  /** Uses a weight file from now on, in place of the one for its language. */
  useWeights(source: Source, options?: CallOptions): Promise<{ lang: Language }>;
  /** Ends the worker, frees its memory, and rejects unfinished and later calls. */
  dispose(): void;
}

export interface ResolveOptions extends CallOptions {
  /** Copied to the result. */
  id?: string;
  /** By default, the text's script decides. */
  lang?: Language | "auto";
  hints?: Hint[];
  turns?: Turn[];
  /** "limeric" by default. The others link only pronouns, and give no confidence. */
  algorithm?: "limeric" | "lappin-leass" | "centering" | "recency";
  /** For the other algorithms: "none", or a comma-separated choice of "gender", "number" and "animacy". */
  agreement?: string;
  /** How many stacks LIMERIC keeps, up to 64; 1 is greedy. */
  beam?: number;
  /** Drops a stack that scores this far below the best one. */
  beamThreshold?: number;
  /** Which clusters of the stack are tried; "indexed" by default. */
  search?: "indexed" | "full" | "depth";
  /** The limit of the "depth" search. */
  depth?: number;
  /** From 0 to 1. A mention whose link is less sure stays out of the chain. */
  minConfidence?: number;
  /** Adds entities that are mentioned once. */
  singletons?: boolean;
  /** Adds `steps` to the result. For a long text, `Kadi.explain` is far quicker. */
  explain?: boolean;
  /** Adds `sentences` to the result. */
  syntax?: boolean;
}

export interface RewriteOptions extends Omit<ResolveOptions, "explain" | "syntax"> {
  /** From 0 to 1. A mention whose link is less sure is left as it is. */
  minConfidence?: number;
  /** Names each entity only once in a sentence or a paragraph. */
  once?: "sentence" | "paragraph";
  /** Also replaces phrases such as "the company". */
  nominals?: boolean;
}

export interface FormatOptions extends Omit<ResolveOptions, "explain" | "syntax"> {
  format: "conllu" | "html";
}

export interface ExplainOptions extends Omit<ResolveOptions, "explain" | "syntax"> {
  /** The index of the first step to return; 0 by default. */
  first?: number;
  /** Begins at this mention's step instead. */
  mention?: Span;
  /** How many steps to return at most; 1 by default. */
  count?: number;
}

/** The range `text.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

/** A fact about a name, which the resolver obeys. */
export interface Hint {
  name: string;
  is?: "woman" | "man" | "person" | "group" | "thing";
  aliases?: string[];
}

/** Who speaks a part of the text. Turns must not overlap. */
export interface Turn extends Span {
  speaker: string;
}

export interface Result {
  id?: string;
  lang: Language;
  /** In reading order. */
  chains: Chain[];
  sentences?: Sentence[];
  steps?: Step[];
}

export interface Chain {
  /** Counts from 1. */
  id: number;
  /** The best short name among the mentions. */
  name: string;
  mentions: Mention[];
}

export interface Mention extends Span {
  text: string;
  head: Span;
  kind: "name" | "nominal" | "pronoun";
  /** The chance that the mention corefers with the one before it in its chain. */
  confidence?: number;
}

export interface Sentence {
  words: Word[];
  newParagraph?: boolean;
}

/** A word with its Universal Dependencies columns. */
export interface Word extends Span {
  upos?: string;
  xpos?: string;
  feats?: string;
  /** Counts from 1 within the sentence; 0 is the root. */
  head: number;
  relation?: string;
}

export interface Rewritten {
  id?: string;
  text: string;
  /** Their spans are in the original text. */
  edits: Edit[];
}

export interface Edit extends Span {
  text: string;
  chain: number;
}

export interface Explanation {
  /** The index of `steps[0]` among the run's `total` steps. */
  first: number;
  total: number;
  steps: Step[];
}

/** What LIMERIC saw and did for one mention. Its wording and the lengths of its lists may change. */
export interface Step extends Span {
  text: string;
  /** The top of the stack before the move, of `stackSize` clusters in all. */
  stack: Cluster[];
  stackSize: number;
  /** The move that was made, then the best few others. */
  moves: Move[];
  /** The stacks kept after this step, best first. */
  beam: Hypothesis[];
}

/** An entity on the stack. Its span is that of its latest mention. */
export interface Cluster extends Span {
  name: string;
  size: number;
  /** 0 at the top, and -1 far down. */
  depth: number;
}

export interface Move {
  /** A shift starts a new entity; a reduce joins `cluster`. */
  action: "shift" | "reduce";
  cluster?: Cluster;
  score: number;
  /** Set where grammar or a hint required the move. */
  rule?: string;
  reasons?: { family: string; text: string; weight: number }[];
}

export interface Hypothesis {
  /** What the mention joined; missing after a shift. */
  cluster?: Cluster;
  /** How far its score is below the best one's. */
  behind: number;
  /** Marks the stack that led to the result. */
  chosen?: boolean;
}

export type ErrorCode =
  | "document"
  | "options"
  | "language"
  | "too-large"
  | "weights"
  | "download"
  | "disposed"
  | "internal";

/** Every rejection is one of these, or the reason of an aborted signal. */
export class KadiError extends Error {
  constructor(code: ErrorCode, message: string, options?: { cause?: unknown });
  code: ErrorCode;
}
