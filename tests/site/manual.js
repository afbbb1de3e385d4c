// The text of the manual, and the examples in it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./host.js";

export const read = (file) => readFileSync(join(ROOT, file), "utf8");
const PAGES = readdirSync(join(ROOT, "docs")).filter((file) => file.endsWith(".md"));
export const MANUAL = ["README.md", ...PAGES.map((file) => `docs/${file}`)].map(read).join("\n");

/** The first group of each match in the manual. There must be one. */
export function found(pattern) {
  const texts = [...MANUAL.matchAll(pattern)].map((match) => match[1]);
  assert.ok(texts.length > 0, `nothing matches ${pattern}`);
  return texts;
}
export const blocks = (language) => found(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"));
