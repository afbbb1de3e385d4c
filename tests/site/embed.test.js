// The embed and its loader, on the pages of another origin.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { listen, startHost } from "./host.js";

const MACE = "monster=jackal&weapon=mace&hero.level=20&hero.skills.mace=basic";
const MEAN = "output[name=mean-damage]";
const MARKUP = `"><img src=x onerror=alert(1)>`;

describe("the embed", () => {
  let host, wiki, browser, article;
  before(async () => {
    host = await startHost();
    wiki = await listen((request, response) => {
      const policy = article.policy && { "content-security-policy": article.policy };
      response.writeHead(200, { "content-type": "text/html", ...policy }).end(`<!doctype html>${article.html}`);
    });
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  });
  after(async () => {
    await browser.close();
    [host, wiki].forEach((server) => server.stop());
  });

  async function read(html, policy) {
    article = { html, policy };
    const page = await browser.newPage();
    await page.goto(wiki.origin);
    return page;
  }
  const iframe = (query) => `<iframe sandbox="allow-scripts" width="320" height="700" src="${host.url}embed.html?${query}"></iframe>`;
  const loader = () => `<script src="${host.url}loader.js"></script>`;
  const inside = (page, place = 0) => page.locator("iframe").nth(place).contentFrame();

  test("the table of spells is a view, which is only read", async () => {
    const frame = inside(await read(iframe("hero.role=wizard&hero.worn=helmet&monster=newt&view=spells")));
    await frame.locator(".gear").waitFor();
    assert.equal(await frame.locator(".ranking tbody tr").count(), 40);
    assert.equal(await frame.locator(".spells :is(select, input, tbody button)").count(), 0);
  });

  test("the dangers of a place are a view, which is only read", async () => {
    const frame = inside(await read(iframe("hero.hp=14&weapon=spear&monster=newt&view=dangers&dangers.place=mines")));
    assert.match(await frame.locator(".dangers[aria-busy=false] .ruling").textContent(), /^In the Mines/);
    assert.equal(await frame.locator(".dangers :is(select, input, tbody button)").count(), 0);
  });

  test("in a bare sandbox, the reader changes the chosen fields and no others", async () => {
    const frame = inside(await read(iframe(`${MACE}&edit=weapon.enchantment`)));
    assert.equal(await frame.locator(MEAN).textContent(), "4.50");
    assert.equal(await frame.locator("input[name*='.']").count(), 1);
    await frame.locator("[name='weapon.enchantment']").fill("+2");
    await frame.locator(MEAN, { hasText: "6.50" }).waitFor();
    await frame.getByRole("link", { name: "Open in hitdice" }).click();
    assert.match(await frame.locator("footer code").textContent(), /index\.html\?.*weapon\.enchantment=%2B2/);
  });

  test("each view fits 320 pixels, in the editor's theme, and axe finds nothing", async () => {
    const page = await browser.newPage({ viewport: { width: 320, height: 700 } });
    const views = { damage: ".chart", kill: ".chart", none: MEAN, compare: ".finding", roll: ".fight" };
    for (const [view, sign] of Object.entries(views)) {
      await page.goto(`${host.url}embed.html?${MACE}&b.weapon=club&edit=weapon,hero.level&theme=dark&view=${view}`);
      await page.waitForSelector(sign);
      assert.equal(await page.locator(".compact > .result:last-child :is(.chart, .fight)").count(), view === "none" ? 0 : 1);
      assert.equal(await page.evaluate(() => getComputedStyle(document.body).colorScheme), "dark");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, view);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ rules: { "page-has-heading-one": { enabled: false } } }));
      assert.deepEqual(violations.map(({ id, nodes }) => `${view}: ${id} at ${nodes[0].target}`), []);
    }
  });

  test("a table offers nothing to load, and two levels say whose they are", async () => {
    const frame = inside(await read(iframe(`${MACE}&b.weapon=club&view=compare&edit=hero.level,monster.level`)));
    await frame.locator(".ranking").waitFor();
    assert.deepEqual(await frame.locator(".ranking tbody th").allTextContents(), ["★ mace", "club"]);
    assert.equal(await frame.locator(".ranking tbody button, [role=tab], .share, [download]").count(), 0);
    assert.deepEqual(await frame.locator(".field > label").allTextContents(), ["Level (hero)", "Level (monster)"]);
  });

  test("under a content security policy, the loader fits its frame and links to the page", async () => {
    const policy = `default-src 'none'; script-src ${host.origin}; frame-src ${host.origin}`;
    const page = await read(`<div class="hitdice" data-query="${MACE}" data-weapon-enchantment="+1">Fallback</div>${loader()}`, policy);
    assert.equal(await inside(page).locator(MEAN).textContent(), "5.50");
    const height = await inside(page).locator("body").evaluate((body) => body.offsetHeight);
    await page.waitForFunction((it) => Math.abs(document.querySelector("iframe").offsetHeight - it) <= 1, height);
    assert.equal(await page.textContent(".hitdice"), "");
    const [full] = await Promise.all([page.context().waitForEvent("page"), inside(page).getByRole("link").click()]);
    assert.equal(await full.textContent(MEAN), "5.50");
    await page.close();
  });

  test("ten on a page download the program once, and one out of view waits", async () => {
    const div = `<div class="hitdice" data-query="${MACE}" data-view="none"></div>`;
    host.requests.length = 0;
    const page = await read(`<div style="display:grid;grid-template-columns:repeat(5,1fr)">${div.repeat(10)}</div><p style="height:5000px"></p>${div}${loader()}`);
    for (let place = 0; place < 10; place++) assert.equal(await inside(page, place).locator(MEAN).textContent(), "4.50");
    assert.equal(await page.locator("iframe").count(), 10);
    await page.evaluate(() => scrollTo(0, 9000));
    assert.equal(await inside(page, 10).locator(MEAN).textContent(), "4.50");
    // The service worker of a page that an earlier test opened may still be asking for tables.
    const times = (part) => host.requests.filter((file) => file.startsWith("embed/") && file.includes(part)).length;
    assert.deepEqual(["page_bg.wasm", "split_nethack.wasm", "monsters.json"].map(times), [1, 1, 1]);
    await page.close();
  });

  test("markup in a name stays text, in a frame and through the loader", async () => {
    const named = iframe(`${MACE}&view=compare&b.weapon=club&b=${encodeURIComponent(MARKUP)}`);
    const page = await read(`${named}<div class="hitdice" data-monster='${MARKUP}'></div>${loader()}`);
    assert.ok((await inside(page).locator(".finding").textContent()).includes(MARKUP));
    assert.match(await inside(page, 1).getByRole("alert").textContent(), /<img src=x/);
    for (const frame of page.frames()) assert.equal(await frame.locator("img").count(), 0);
  });
});
