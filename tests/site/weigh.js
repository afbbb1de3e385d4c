// Prints the bytes of each game's first load, for any built site.
// usage: node tests/site/weigh.js <folder> [index.html | embed.html]

import { pathToFileURL } from "node:url";
import { firstLoads } from "./download.js";
import { startSite } from "./site.js";

const [folder = "dist", entry] = process.argv.slice(2);
const site = await startSite(pathToFileURL(`${folder}/`));
try {
  console.table(await firstLoads(site, entry));
} finally {
  await site.stop();
}
