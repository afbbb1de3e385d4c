// Saves a picture of the page as it opens, to the file that the first argument names.

import { startSite } from "./site.js";

const site = await startSite();
const page = await site.open("", { width: 1280, height: 800, colorScheme: "dark" });
await page.screenshot({ path: process.argv[2] });
await site.stop();
