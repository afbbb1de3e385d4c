// The size of a first visit, and the parts of the program that come later.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { firstLoads } from "./download.js";
import { startSite } from "./site.js";

const MOST_BYTES = 450_000;

describe("the download", () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  test("every game's first answer needs at most 450 KB under Brotli", async () => {
    for (const [game, bytes] of Object.entries(await firstLoads(site))) {
      assert.ok(bytes > 100_000 && bytes <= MOST_BYTES, `${game} fetches ${bytes} bytes`);
    }
  });

  test("a tab that does not come says so, and comes when it is opened again", async () => {
    const page = await site.open("game=nethack-3.6.7");
    await page.route("**/split_extras.wasm", (route) => route.abort(), { times: 1 });
    await page.click("#tab-rank");
    assert.match(await page.getByRole("alert").textContent(), /did not load/);
    await page.click("#tab-damage");
    await page.click("#tab-rank");
    await page.waitForSelector(".ranking");
  });

  test("it runs on a host that gives WebAssembly no content type", async () => {
    const page = await site.newPage();
    await page.route("**/*.wasm", async (route) => route.fulfill({ response: await route.fetch(), contentType: "text/plain" }));
    await page.goto(`${site.url}?view=rank`);
    await page.waitForSelector(".ranking");
  });

  test("rules that do not come are named, and the next game that needs them tries again", async () => {
    const page = await site.open("game=nethack-3.6.7");
    await page.route("**/split_mud.wasm", (route) => route.abort(), { times: 1 });
    await page.selectOption("[name=game]", "mud");
    assert.match(await page.getByRole("alert").textContent(), /did not load/);
    await page.selectOption("[name=game]", "rom-2.4");
    await page.waitForSelector("[name='attacker.damroll']");
  });
});
