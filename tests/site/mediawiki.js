// Installs Debian's MediaWiki in a temporary folder, gives it the manual's template and site
// script, and reads an article. It also pastes in the wikitext of each kind of table. The
// first argument names a file for a picture of it.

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

// For each kind of table: its view, the same as a template's parameters, and cells that some row has.
const TABLES = [
  ["weapon=Grayswandir&view=weapon-table", "table=weapon|weapon=Grayswandir", ["Small, hates silver", "4–36", "20", "34"]],
  ["monster=soldier+ant&view=monster-box", "table=monster|monster=soldier ant", ["Sting", "3d4", "poison resistance"]],
  ["game=dnethack-3.25&view=style-table", "table=style|game=dnethack-3.25", ["Expert", "d8", "-15"]],
  ["weapon=elven+bow&view=launcher-table", "table=launcher|weapon=elven bow", ["Ranger", "elf", "1–5 (3)"]],
];

/** The caption of each table, and the text and span of each of its cells. */
const contents = (tables) =>
  tables.evaluateAll((all) =>
    all.map((table) => ({
      caption: table.caption.textContent.trim(),
      rows: [...table.rows].map((row) => [...row.cells].map((cell) => [cell.textContent.trim(), cell.colSpan, cell.rowSpan])),
    })),
  );

// Debian has no MobileFrontend. With $wgMFCustomSiteModules, it makes this change for a phone.
const AS_MOBILE_FRONTEND = `
$wgHooks['ResourceLoaderSiteModulePages'][] = function ( $skin, &$pages ) {
  if ( ( $_SERVER['HTTP_USER_AGENT'] ?? '' ) === 'phone' ) $pages = [ 'MediaWiki:Mobile.js' => [ 'type' => 'script' ] ];
};
`;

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
  appendFileSync(settings, AS_MOBILE_FRONTEND);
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

  for (const [query, parameters, cells] of TABLES) {
    await page.goto(`${host.url}?${query}&version=1`);
    await page.click("[name=copy-wikitext]");
    const shown = await contents(page.locator(".wikis table"));
    const notes = await page.locator(".footnotes li").count();
    const rows = shown.flatMap((table) => table.rows.map((row) => row.map(([text]) => text)));
    assert.ok(rows.some((row) => cells.every((cell) => row.includes(cell))), query);

    save("Table", `{{Hitdice|${parameters}}}\n${await page.inputValue("[name=copied]")}`);
    await page.goto(address("Table"));
    assert.deepEqual(await contents(page.locator("table.wikitable")), shown);
    assert.equal(await page.locator(".mw-parser-output li").count(), notes + 1);
    await inside(0).locator(".wikis table").first().waitFor();
    assert.deepEqual(await contents(inside(0).locator(".wikis table")), shown);
    assert.equal(await inside(0).locator(MEAN).count(), 0);

    await page.goto(await page.getAttribute(".mw-parser-output li a.external", "href"));
    await page.waitForSelector(".wikis table");
    assert.deepEqual(await contents(page.locator(".wikis table")), shown);
  }

  const onAPhone = async () => {
    const phone = await browser.newPage({ userAgent: "phone", viewport: { width: 360, height: 700 } });
    await phone.goto(address("Mace"), { waitUntil: "networkidle" });
    return phone;
  };
  const unprepared = await onAPhone();
  assert.deepEqual([await unprepared.locator(".hitdice a").count(), await unprepared.locator("iframe").count()], [2, 0]);
  save("MediaWiki:Mobile.js", shipped("Common.js"));
  assert.equal(await (await onAPhone()).locator(".hitdice iframe").first().contentFrame().locator(MEAN).textContent(), "6.50");

  const mute = await browser.newPage({ javaScriptEnabled: false });
  await mute.goto(address("Mace"));
  await page.goto(await mute.locator(".hitdice a").first().getAttribute("href"));
  assert.equal(await page.textContent(MEAN), "6.50");
  console.log(`The template and the tables work in ${await mute.getAttribute("meta[name=generator]", "content")}.`);
} finally {
  await browser?.close();
  php?.kill();
  host.stop();
  rmSync(folder, { recursive: true });
}
