// Measures the built site and the command line. Name some of the parts to run only those.

import { startSite } from "../site.js";
import { coverage } from "./coverage.js";
import { duelInIcepool, duels } from "./duels.js";
import { batches, hitPoints } from "./growth.js";
import { icepool } from "./icepool.js";
import { edits, memory, sizes } from "./page.js";
import { blocks, phone } from "./phone.js";
import { advice, rankings } from "./questions.js";
import { reference } from "./reference.js";

const PARTS = { icepool, reference, duels, duelInIcepool, coverage, hitPoints, batches, edits, rankings, advice, blocks, memory, sizes, phone };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const site = await startSite();
try {
  for (const name of names) {
    if (!Object.hasOwn(PARTS, name)) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
    console.log(`\n${name}`);
    console.table(await PARTS[name](site));
  }
} finally {
  await site.stop();
}
