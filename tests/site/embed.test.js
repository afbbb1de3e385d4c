// The embed and its loader, on the pages of another origin.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { CORS, listen, startHost } from "./host.js";

const MACE = "monster=jackal&weapon=mace&hero.level=20&hero.skills.mace=basic";
const MEAN = "output[name=mean-damage]";
const FIRST_LOADER = readFileSync(new URL("loader-1.txt", import.meta.url), "utf8");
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
  const loader = ({ url } = host) => `<script src="${url}loader.js"></script>`;
  const firstLoader = ({ url }) => `<script>window.hitdiceBase = "${url}";\n${FIRST_LOADER}</script>`;
  const withFallback = (query) => `<div class="hitdice" data-query="${query}"><a href="#">Fallback</a></div>`;
  /** Messages keep their order, so all that the frame has said is heard before this one. */
  async function keepsItsLink(page) {
    await page.evaluate(() => addEventListener("message", ({ data }) => (window.caughtUp ||= data === "last")));
    await inside(page).locator("body").evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))).then(() => parent.postMessage("last", "*")));
    await page.waitForFunction(() => window.caughtUp);
    return page.getByText("Fallback").isVisible();
  }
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
      await page.waitForSelector(`[data-state=answered] ${sign}`);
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
    await page.getByText("Fallback").waitFor({ state: "detached" });
    const height = await inside(page).locator("body").evaluate((body) => body.offsetHeight);
    await page.waitForFunction((it) => Math.abs(document.querySelector("iframe").offsetHeight - it) <= 1, height);
    const [full] = await Promise.all([page.context().waitForEvent("page"), inside(page).getByRole("link", { name: "Open in hitdice" }).click()]);
    assert.equal(await full.textContent(MEAN), "5.50");
    await page.close();
  });

  for (const [kind, headers, wanted] of [
    ["the plain program from a host that sends the CORS header", CORS, /^program-\w+\/page_bg\.wasm$/],
    ["the wrapped program from any other", {}, /^embed\/program-\w+\/page_bg\.wasm\.js$/],
  ]) {
    test(`ten on a page download ${kind} once, and one out of view waits`, async (context) => {
      const own = await startHost(undefined, undefined, headers);
      context.after(own.stop);
      const div = `<div class="hitdice" data-query="${MACE}" data-view="none"></div>`;
      const page = await read(`<div style="display:grid;grid-template-columns:repeat(5,1fr)">${div.repeat(10)}</div><p style="height:5000px"></p>${div}${loader(own)}`);
      for (let place = 0; place < 10; place++) assert.equal(await inside(page, place).locator(MEAN).textContent(), "4.50");
      assert.equal(await page.locator("iframe").count(), 10);
      await page.evaluate(() => scrollTo(0, 9000));
      assert.equal(await inside(page, 10).locator(MEAN).textContent(), "4.50");
      const asked = (part) => own.requests.filter((file) => file.includes(part));
      assert.deepEqual(["page_bg.wasm", "nethack-3.6.7.txt"].map((part) => asked(part).length), [1, 1]);
      assert.match(asked("page_bg.wasm")[0], wanted);
      const files = own.requests.filter((file) => /\.(wasm|json)/.test(file));
      assert.deepEqual(files, [...new Set(files)]);
      await page.close();
    });
  }

  test("the page's own link stays, above the reason, while the frame has no answer", async (context) => {
    const mishaps = [
      ["page.js", MACE],
      ["page_bg.wasm", MACE],
      ["nethack-3.6.7.txt", MACE],
      ["nethack-5.0.0.txt", `${MACE}&view=other`],
      ["bundle_nethack.wasm", MACE],
      ["split_charts.wasm", MACE],
      ["split_extras.wasm", `${MACE}&view=rank`],
    ];
    for (const [missing, query] of mishaps) {
      const broken = await startHost(undefined, (file, body) => (file.includes(missing) ? null : body));
      context.after(broken.stop);
      for (const script of [loader(broken), firstLoader(broken)]) {
        const page = await read(withFallback(query) + script);
        await inside(page).getByText(/did not load|cannot be shown/).first().waitFor();
        assert.ok(await keepsItsLink(page), missing);
        await page.close();
      }
    }
  });

  test("a refused scenario keeps the link too, until the reader puts it right", async () => {
    const page = await read(withFallback(`${MACE}&weapon.enchantment=much&edit=weapon.enchantment`) + loader());
    await inside(page).getByRole("alert").waitFor();
    await page.waitForFunction(() => document.querySelector("iframe").offsetHeight < 300);
    assert.ok(await keepsItsLink(page));
    await inside(page).locator("[name='weapon.enchantment']").fill("2");
    await page.getByText("Fallback").waitFor({ state: "detached" });
  });

  test("the first loader, pasted into a wiki, still fits its frames and shares their download", async (context) => {
    const own = await startHost(undefined, undefined, CORS);
    context.after(own.stop);
    const page = await read(withFallback(`${MACE}&view=none`).repeat(2) + firstLoader(own));
    await page.waitForFunction(() => !document.querySelector("a"));
    const height = await inside(page, 1).locator("body").evaluate((body) => body.offsetHeight);
    await page.waitForFunction((it) => Math.abs(document.querySelector("iframe").offsetHeight - it) <= 1, height);
    assert.equal(own.requests.filter((file) => file.includes("page_bg.wasm")).length, 1);
  });

  test("a page with its own iframe hears every height, and of an answer only if there is one", async () => {
    const listener = `<script>window.heard = []; onmessage = ({ data }) => heard.push(data.type)</script>`;
    const answered = await read(listener + iframe(MACE));
    await answered.waitForFunction(() => ["hitdice:height", "hitdice:answer"].every((type) => window.heard.includes(type)));
    const refused = await read(listener + iframe("monster=no+such+beast"));
    await inside(refused).getByRole("alert").waitFor();
    await refused.waitForFunction(() => window.heard.length);
    assert.deepEqual(await refused.evaluate(() => [...new Set(window.heard)]), ["hitdice:height"]);
  });

  test("one link opens the embed's figures, and the other the visitor's hero with its weapon, monster and view", async () => {
    const visitor = await browser.newContext({ serviceWorkers: "block" });
    const page = await visitor.newPage();
    await page.goto(`${host.url}?monster=newt`);
    await page.fill("[name='hero.level']", "27");
    await page.waitForFunction(() => localStorage.getItem("hitdice.hero")?.includes("hero.level=27"));
    const follow = async (name) => {
      await inside(page).getByRole("link", { name }).click();
      const opened = await visitor.newPage();
      await opened.goto(await inside(page).locator("footer code").textContent());
      await opened.waitForSelector(MEAN);
      return opened;
    };
    for (const [hero, level] of [["", ""], ["&hero.level=5&version=1", "5"]]) {
      article = { html: iframe(`weapon=katana&monster=troll&view=kill${hero}`) };
      await page.goto(wiki.origin);
      const mean = await inside(page).locator(MEAN).textContent();
      const same = await follow("Open in hitdice");
      assert.deepEqual([await same.textContent(MEAN), await same.inputValue("[name='hero.level']")], [mean, level]);
      const own = await follow("with my character");
      const values = ["hero.level", "weapon.name", "monster.name"].map((name) => own.inputValue(`[name='${name}']`));
      assert.deepEqual(await Promise.all(values), ["27", "katana", "troll"]);
      assert.equal(await own.getAttribute("#tab-kill", "aria-selected"), "true");
      assert.notEqual(await own.textContent(MEAN), mean);
    }
    await visitor.close();
  });

  test("it states what its figures rest on, defaults included", async () => {
    const claims = {
      "monster=troll&action=monster-melee": [/hit points 100, AC 10/, /troll, level 7/, /gear none/i],
      "monster=troll&weapon=katana&weapon.enchantment=3&hero.worn=helmet&hero.riding=on": [
        /level 1,.*strength 10.*Luck 0/,
        /\+3 katana/,
        /long sword skill unskilled/i,
        /helmet/,
        /riding/,
      ],
      "monster=troll&weapon=mace&view=compare&b=Mine&b.hero.level=9": [/For Mine: your level 9/],
      "game=dnethack-3.25&monster=troll&weapon=katana": [/strength 10/, /katana/, /troll, level \d+/, /gear none/],
      "game=rom-2.4&attacker.level=20": [/You: .*level 20/, /hitroll 0/, /The other player: .*hit points 100, AC 100/],
    };
    for (const [query, phrases] of Object.entries(claims)) {
      const page = await read(iframe(query));
      const stated = await inside(page).locator(".premises").textContent();
      phrases.forEach((phrase) => assert.match(stated, phrase));
      assert.doesNotMatch(stated, /[a-z][._][a-z]/);
      await page.close();
    }
  });

  test("other attackers are named in every view, with what the figures leave out", async () => {
    const crowded = inside(await read(iframe(`${MACE}&others=wolf,newt`)));
    assert.match(await crowded.locator(".together[aria-busy=false]").textContent(), /about the target alone/);
    assert.match(await crowded.locator("main").textContent(), /Also attacking you: wolf and newt/);
    const mud = inside(await read(iframe("game=rom-2.4&others=wolf")));
    await mud.getByText("not worked out in this game").waitFor();
  });

  test("Share's code is tall enough for each view at any width, and not far more", async () => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    for (const view of ["damage", "kill", "fight", "compare", "sweep", "spells", "roll", "other", "weapon-table"]) {
      await page.goto(`${host.url}?${MACE}&b.weapon=club&view=${view}`);
      await page.click(".share summary");
      await page.click("[name=share-embed]");
      const code = await page.inputValue("[name=shared]");
      const spare = [];
      const reader = await read(code);
      await inside(reader).locator("html[data-state=answered]").waitFor();
      for (const width of [320, 390, 520, 800, 1366]) {
        await reader.setViewportSize({ width, height: 700 });
        const measure = async (body) => {
          for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
          return innerHeight - body.offsetHeight;
        };
        spare.push(await inside(reader).locator("body").evaluate(measure));
      }
      const least = Math.min(...spare);
      assert.ok(least >= 0 && least < Number(/height="(\d+)"/.exec(code)[1]) / 4, `${view}: ${spare}`);
      await reader.close();
    }
  });

  test("Share says when it could not measure the embed, whose frame then scrolls", async () => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.route("**/embed.html*", (route) => route.abort());
    await page.goto(`${host.url}?${MACE}&view=spells`);
    await page.click(".share summary");
    await page.click("[name=share-embed]");
    const reader = await read(await page.inputValue("[name=shared]"));
    assert.match(await page.textContent("#sharing [role=status]"), /a guess/);
    await inside(reader).locator(".gear, .ranking").first().waitFor();
    await inside(reader).locator("footer").scrollIntoViewIfNeeded();
    assert.ok(await inside(reader).locator("body").evaluate(() => scrollY > 0));
  });

  test("markup in a name stays text, in a frame and through the loader", async () => {
    const named = iframe(`${MACE}&view=compare&b.weapon=club&b=${encodeURIComponent(MARKUP)}`);
    const page = await read(`${named}<div class="hitdice" data-monster='${MARKUP}'></div>${loader()}`);
    assert.ok((await inside(page).locator(".finding").textContent()).includes(MARKUP));
    assert.match(await inside(page, 1).getByRole("alert").textContent(), /<img src=x/);
    for (const frame of page.frames()) assert.equal(await frame.locator("img").count(), 0);
  });
});
