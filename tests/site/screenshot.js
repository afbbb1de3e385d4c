// Saves a picture of the page as it opens, to the file that the first argument names.

import { settled } from "./look.js";
import { startSite } from "./site.js";

const site = await startSite();
const page = await site.open("", { width: 1366, height: 900, colorScheme: "dark" });
await settled(page);
await page.screenshot({ path: process.argv[2] });
await site.stop();
