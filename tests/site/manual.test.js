// The manual's own links, HTML and JavaScript, run against the built site and package.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { chromium } from "playwright-core";
import { listen, ROOT, startHost } from "./host.js";
import { blocks, found, MANUAL, read } from "./manual.js";

const MEAN = "output[name=mean-damage]";

/** Runs a module inside the package, where `hitdice` names the package itself. */
const inNode = (code) => execFileSync("node", ["--input-type=module", "-e", code], { cwd: join(ROOT, "dist/api"), encoding: "utf8" });

/** What the page or the embed complains of, once it has an answer. */
async function complaints(frame) {
  await frame.locator(MEAN).first().waitFor();
  return frame.locator(".notice, [role=alert]").allTextContents();
}

describe("the manual", () => {
  let host, browser, page;
  before(async () => {
    host = await startHost();
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    page = await browser.newPage({ serviceWorkers: "block" });
  });
  after(() => browser.close().finally(host.stop));

  test("each link and each query opens whole, as a misspelt one does not", async () => {
    const open = (link) => page.goto(host.url + link).then(() => complaints(page));
    const queries = found(/`(?:query=)?([a-z][\w.]*=[^`\s]+)`/g).map((query) => `index.html?monster=troll&${query}`);
    for (const link of new Set([...found(/^(index\.html\?\S+)$/gm), ...queries])) {
      assert.deepEqual(await open(link), [], link);
    }
    assert.match((await open("index.html?monster=troll&hero.levle=3")).join(), /levle/);
  });

  test("each piece of HTML shows a calculator on another site", async (context) => {
    for (const html of blocks("html")) {
      const article = `<!doctype html>${html.replaceAll("https://example.org/hitdice/", host.url)}`;
      const wiki = await listen((request, response) => response.writeHead(200, { "content-type": "text/html" }).end(article));
      context.after(wiki.stop);
      await page.goto(wiki.origin);
      assert.deepEqual(await complaints(page.frameLocator("iframe")), [], html);
    }
  });

  test("each script prints an answer, in Node or in the browser", async () => {
    const inBrowser = async (content) => {
      await page.goto(`${host.url}index.html`);
      const [message] = await Promise.all([
        page.waitForEvent("console", (message) => message.type() === "log"),
        page.addScriptTag({ type: "module", content }),
      ]);
      return message.text();
    };
    for (const code of blocks("js")) {
      assert.match(code.includes('from "hitdice"') ? inNode(code) : await inBrowser(code), /\d.* (attacks|rounds) /, code);
    }
  });

  test("every field of a scenario and of a result is named", () => {
    const keys = (schema) => [
      ...Object.entries(schema.properties ?? {}).flatMap(([key, inner]) => [key, ...keys(inner)]),
      ...(schema.oneOf ?? []).flatMap(keys),
    ];
    const result = JSON.parse(inNode(`import { calculate } from "hitdice";
      console.log(JSON.stringify(calculate({ game: "nethack-3.6.7", monster: { name: "troll" } })));`));
    const parts = [result, result.actions_to_kill, result.swings[0], result.swings[0].steps[0]];
    const fields = [...keys(JSON.parse(read("dist/api/scenario.schema.json"))), ...parts.flatMap(Object.keys)];
    assert.deepEqual(fields.filter((key) => !new RegExp(`[\`.]${key}[\`.]`).test(MANUAL)), []);
  });
});
