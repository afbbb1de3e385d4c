// The size of a first visit, and the parts of the program that come later.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import * as api from "../../dist/api/node.js";
import { firstLoads, gamesOf } from "./download.js";
import { CORS, startHost } from "./host.js";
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

  test("so does a sandboxed embed's, from a host that sends the CORS header", async (context) => {
    const host = await startHost(undefined, undefined, CORS);
    context.after(host.stop);
    for (const [game, bytes] of Object.entries(await firstLoads(site, "embed.html", host))) {
      assert.ok(bytes > 100_000 && bytes <= MOST_BYTES, `${game} fetches ${bytes} bytes`);
    }
    assert.deepEqual(host.requests.filter((file) => /^embed\/.*\.(wasm|json)|extras/.test(file)), []);
  });

  test("a fork's tables come in one file, with its changes made", async () => {
    const original = api.names("dnethack-3.25").monsters;
    for (const game of ["notdnethack", "notnotdnethack"]) {
      const name = api.names(game).monsters.find((name) => !original.includes(name));
      const page = await site.open(new URLSearchParams({ game, weapon: "katana", monster: name }).toString());
      const tables = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => name.endsWith(".txt")));
      assert.deepEqual(tables, [`${site.url}data/${game}.txt`]);
      assert.equal(await page.locator("[role=alert]").count(), 0);
      await page.locator(".card h2", { hasText: name }).waitFor();
      await page.close();
    }
  });

  test("each game's one bundle is fetched once, and no other", async () => {
    for (const query of ["", ...(await gamesOf(site)).map((game) => `game=${game}`)]) {
      const page = await site.open(query);
      const asked = await page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.includes("bundle_")).length);
      assert.equal(asked, 1, query);
      await page.close();
    }
  });

  test("a player of NetHack fetches nothing of EvilHack's, and a player of EvilHack does", async () => {
    const fetchesIt = async (game) => {
      const [page, urls] = [await site.newPage(), []];
      page.on("request", (request) => urls.push(new URL(request.url()).pathname));
      await page.goto(`${site.url}?game=${game}&view=rank`);
      await page.waitForSelector(".ranking");
      const texts = urls.filter((url) => url.endsWith(".wasm")).map((url) => readFileSync(new URL(url.slice(new URL(site.url).pathname.length), site.dist), "latin1"));
      return [urls.some((url) => url.includes("evilhack")), texts.some((text) => text.includes("a giant shoots one at a time"))];
    };
    assert.deepEqual(await fetchesIt("nethack-3.6.7"), [false, false]);
    assert.deepEqual(await fetchesIt("evilhack-0.9.3"), [true, true]);
  });

  test("a tab that does not come says so, and comes when it is opened again", async () => {
    const page = await site.newPage();
    await page.route("**/split_extras.wasm", (route) => route.abort());
    await page.goto(`${site.url}?game=slashem-0.0.8`);
    await page.click("#tab-rank");
    assert.match(await page.textContent("#tab-panel [role=alert]"), /did not load/);
    assert.match(await page.textContent(".verdict-box"), /hits the .*did not load/);
    await page.unrouteAll();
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

  test("the embed runs every game, whichever parts and chunks it needs", async () => {
    const page = await site.newPage();
    for (const game of await gamesOf(site)) {
      await page.setContent(`<iframe sandbox="allow-scripts" src="${site.url}embed.html?game=${game}"></iframe>`);
      await page.frameLocator("iframe").locator("output[name=mean-damage]").waitFor();
    }
  });

  test("every piece of the program is stored for offline use, and wrapped for the embed", async () => {
    const list = (folder) => readdirSync(new URL(folder, site.dist));
    const program = list(".").find((name) => name.startsWith("program-"));
    const pieces = list(program).filter((name) => name.endsWith(".wasm"));
    assert.ok(pieces.some((name) => name.startsWith("chunk_")));
    assert.deepEqual(list(`embed/${program}`).sort(), [...pieces.map((name) => `${name}.js`), "page.js"].sort());

    const page = await site.open("", { serviceWorkers: "allow" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const name of list(program)) {
      const isKept = await page.evaluate((file) => caches.match(file).then(Boolean), `${program}/${name}`);
      assert.equal(isKept, !name.startsWith("bundle_"), name);
    }
  });

  test("the pieces of a bundle that does not come are fetched again", async () => {
    const page = await site.newPage();
    await page.route("**/bundle_*.wasm", (route) => route.fulfill({ status: 404 }));
    await page.goto(`${site.url}?game=nethack-3.6.7`);
    assert.match(await page.getByRole("alert").textContent(), /did not load/);
    await page.unrouteAll();
    await page.selectOption("[name=game]", "nethack-5.0.0");
    await page.waitForSelector("output[name=mean-damage]");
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
