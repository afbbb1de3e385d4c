// Installs Debian's MediaWiki in a temporary folder, gives it the manual's template and site
// script, and reads an article. The first argument names a file for a picture of it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { ROOT, listen, startHost } from "./host.js";

const MEDIAWIKI = "/usr/share/mediawiki";
const MEAN = "output[name=mean-damage]";
const ARTICLE = `<div style="float:right;width:320px;margin-left:1em">
{{Hitdice|weapon=mace|enchantment=+2|monster=jackal|role=priest|level=20|query=hero.skills.mace=basic|edit=weapon.enchantment}}
</div>
A '''mace''' is a one-handed weapon.
<div style="overflow:hidden">
{{Hitdice|weapon=Mace|monster=vampire lord|level=14|view=kill|edit=monster,hero.level}}
</div>`;

const host = await startHost();
const spare = await listen();
spare.stop();
const folder = mkdtempSync(join(tmpdir(), "hitdice-wiki-"));
const settings = join(folder, "LocalSettings.php");
const env = { ...process.env, MW_CONFIG_FILE: settings };
const maintain = (script, args, input) => execFileSync("php", [`${MEDIAWIKI}/maintenance/${script}.php`, ...args], { env, input });
const save = (title, text) => maintain("edit", ["--user", "Admin", title], text);
const shipped = (file) => readFileSync(join(ROOT, "docs/mediawiki", file), "utf8").replace("https://example.org/hitdice/", host.url);

let php, browser;
try {
  maintain("install", [
    ...["--dbtype", "sqlite", "--dbpath", folder, "--confpath", folder, "--server", spare.origin],
    ...["--scriptpath", "", "--skins", "Vector", "--extensions", "ParserFunctions"],
    ...["--pass", randomUUID(), "Trial", "Admin"],
  ]);
  appendFileSync(settings, "\n$wgPingback = false;\n$wgJobRunRate = 0;\n");
  save("Template:Hitdice", shipped("Hitdice.wikitext"));
  save("MediaWiki:Common.js", shipped("Common.js"));
  save("Mace", ARTICLE);
  save("Markup", "{{Hitdice|monster=<img src=x onerror=alert(1)>}}");
  php = spawn("php", ["-S", `127.0.0.1:${spare.port}`, "-t", MEDIAWIKI], { env, stdio: "ignore" });
  const address = (title) => `${spare.origin}/index.php?title=${title}`;
  for (let tries = 0; tries < 50 && !(await fetch(address("Mace")).catch(() => null)); tries++) await sleep(100);

  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage({ viewport: { width: 1180, height: 800 } });
  const inside = (place) => page.locator(".hitdice iframe").nth(place).contentFrame();
  await page.goto(address("Mace"));
  assert.equal(await inside(0).locator(MEAN).textContent(), "6.50");
  assert.match(await inside(1).locator(".sentence").textContent(), /vampire lord/);
  assert.equal(host.requests.filter((file) => file.includes("page_bg.wasm")).length, 1);
  await inside(0).locator("[name='weapon.enchantment']").fill("3");
  await inside(0).locator(MEAN, { hasText: "7.50" }).waitFor();
  await page.screenshot({ path: process.argv[2] });

  await page.goto(address("Markup"));
  assert.match(await inside(0).getByRole("alert").textContent(), /<img src=x/);
  assert.equal(await page.locator("#mw-content-text img").count(), 0);

  const mute = await browser.newPage({ javaScriptEnabled: false });
  await mute.goto(address("Mace"));
  await page.goto(await mute.locator(".hitdice a").first().getAttribute("href"));
  assert.equal(await page.textContent(MEAN), "6.50");
  console.log(`The template works in ${await mute.getAttribute("meta[name=generator]", "content")}.`);
} finally {
  await browser?.close();
  php?.kill();
  host.stop();
  rmSync(folder, { recursive: true });
}
