// Area files for the tests and the benchmark.

import { readFileSync } from "node:fs";

export const MILLRACE = readFileSync(new URL("../../crates/combat/tests/areas/millrace.are", import.meta.url), "utf8");

const [, HEAD, RAT] = MILLRACE.match(/([^]*#MOBILES\s+)#20000(\s[^]*?)#20001/);

/** As many rats as the limit of 2 MiB has room for, if they keep their name. */
export const MOST_RATS = Math.floor((2 ** 21 - HEAD.length - 10) / (RAT.length + "#20000".length));

/** An area with `count` copies of one small mob, whose vnums start at 1. `name` gives each its name from its vnum. */
export function rats(count, name = () => "a sack rat") {
  const mobs = Array.from({ length: count }, (_, place) => `#${place + 1}${RAT.replace("a sack rat", name(place + 1))}`);
  return `${HEAD}${mobs.join("")}#0\n#$\n`;
}
