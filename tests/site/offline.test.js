// The page with no network, across a release, and in browsers that cannot run it.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { chromium } from "playwright-core";
import { startHost } from "./host.js";

const MEAN = "output[name=mean-damage]";

describe("offline", () => {
  let browser;
  before(async () => (browser = await chromium.launch({ executablePath: process.env.CHROMIUM })));
  after(() => browser.close());

  async function visit(context, alter) {
    const host = await startHost(undefined, alter);
    context.after(host.stop);
    const page = await browser.newPage();
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return { host, page };
  }

  test("after one visit, any link to any game opens, and so does Help, with the host gone", async (context) => {
    const { host, page } = await visit(context);
    const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
    host.stop();
    for (const link of ["index.html?game=notdnethack", "?game=mud"]) {
      await page.goto(host.url + link);
      assert.match(await page.textContent(MEAN), /^\d+\.\d\d$/);
    }
    await page.getByRole("link", { name: "Help" }).click();
    assert.equal(await page.locator("main h1").textContent(), "Quick guide");
  });

  test("a new release replaces the old whole, or not at all", async (context) => {
    let [isNew, missing] = [false, "data/mud.txt"];
    const { page } = await visit(context, (file, body) => {
      if (!isNew) return body;
      if (file === "worker.js") return String(body).replace(/\bid:"\w+"/, 'id:"next"');
      if (file === "index.html") return String(body).replace("<title>", "<title>Next ");
      return file !== missing && body;
    });
    isNew = true;
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => (installing.onstatechange = resolve));
    });
    await page.reload();
    assert.match(await page.title(), /^hitdice/);

    missing = null;
    await page.evaluate(() => void navigator.serviceWorker.ready.then((it) => it.update()));
    await page.waitForFunction(() => document.title.startsWith("Next"));
    assert.deepEqual((await page.evaluate(() => caches.keys())).map((name) => name.split(" ").pop()), ["next"]);
  });

  test("a new release waits for an open review before it reloads the page", async (context) => {
    let isNew = false;
    const { page } = await visit(context, (file, body) => {
      if (isNew && file === "worker.js") return String(body).replace(/\bid:"\w+"/, 'id:"next"');
      return isNew && file === "index.html" ? String(body).replace("<title>", "<title>Next ") : body;
    });
    await page.click("[name='paste']");
    await page.fill("[name='pasted']", "a - a +2 dagger (weapon in hand)");
    await page.waitForSelector("[name='accept']");
    isNew = true;
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    await page.click("[name='accept']");
    await page.waitForFunction(() => document.title.startsWith("Next"));
    assert.equal(await page.inputValue("[name='weapon.name']"), "dagger");
  });

  test("without JavaScript or WebAssembly, it says so", async (context) => {
    const host = await startHost();
    context.after(host.stop);
    const [mute, old] = [await browser.newPage({ javaScriptEnabled: false }), await browser.newPage()];
    await old.addInitScript(() => delete window.WebAssembly);
    for (const file of ["index.html", "embed.html"]) {
      await mute.goto(host.url + file);
      assert.match(await mute.innerText("#app"), /needs JavaScript/);
      await old.goto(host.url + file);
      await old.getByText("This browser has no WebAssembly").waitFor();
    }
  });
});
