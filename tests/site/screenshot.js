// Saves the manual's pictures in the folder that the first argument names.

import { join } from "node:path";
import { settled } from "./look.js";
import { read } from "./manual.js";
import { startSite } from "./site.js";

/** The query of a recipe's link. Its pictures are of its own links, in their order. */
const linkIn = (recipe, place) => [...read(`docs/${recipe}.md`).matchAll(/^index\.html\?(\S+)$/gm)][place][1];

/** Each picture has its query, and unless it is of the whole window, an element and how many pixels of its height. */
const PICTURES = {
  screenshot: [""],
  "survive-verdict": [linkIn("will-i-survive", 0), ".calculator", 456],
  "survive-options": [linkIn("will-i-survive", 1), "#tab-panel", 530],
  "which-weapon": [linkIn("which-weapon", 0), "#tab-panel", 600],
  "wiki-table": [linkIn("a-table-for-my-wiki", 0), "#tab-panel", 610],
};

const MARGIN = 12;

const site = await startSite();
for (const [name, [query, selector, height]] of Object.entries(PICTURES)) {
  const page = await site.open(query, { width: 1366, height: 900, colorScheme: selector ? "light" : "dark" });
  await settled(page);
  await page.waitForFunction(() => !document.querySelector(".loading, [aria-busy=true]"));
  await page.evaluate(() => scrollTo(0, 0));
  const box = selector && (await page.locator(selector).boundingBox());
  const part = box && { fullPage: true, clip: { x: box.x - MARGIN, y: box.y - MARGIN / 2, width: box.width + 2 * MARGIN, height: Math.min(box.height, height) } };
  await page.screenshot({ path: join(process.argv[2], `${name}.png`), ...part });
}
await site.stop();
