// A MUD's area file in the built site: dropped or chosen, picked from, ranked and linked to.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import * as api from "../../dist/api/node.js";
import { MILLRACE, rats } from "./areas.js";
import { assertSound } from "./look.js";
import { startSite } from "./site.js";

const QUERY = "game=rom-2.4&attacker.level=10&attacker.hp=120&attacker.damroll=9&defender.npc=true&defender.hp=5";
const YOU = { game: "rom-2.4", attacker: { level: 10, hp: 120, damroll: 9 } };
const PICKER = "[name=area-mob]";
const RANKED = ".area[aria-busy=false]";

const choose = (page, text) => page.setInputFiles(".panel [name=area-file]", { name: "millrace.are", mimeType: "text/plain", buffer: Buffer.from(text) });

// Runs in the page.
function drop(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "millrace.are"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

describe("an area file", () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  test("a picked mob replaces the last, and its link needs no file", async () => {
    const page = await site.open(QUERY);
    await choose(page, MILLRACE);
    await page.fill(PICKER, "millr");
    await page.press(PICKER, "Enter");
    await page.waitForURL(/defender.level=12/);
    assert.equal(await page.inputValue(PICKER), "Hob the miller #20001");
    const { fight } = api.calculate({ ...YOU, fight: {}, defender: api.mobs(MILLRACE).mobs[1].fighter });
    const other = await site.open(new URL(page.url()).search.slice(1));
    assert.equal(await other.textContent(".verdict-box [aria-busy=false] .who-wins"), `${fight.summary} Not exact`);

    await page.goBack();
    await page.waitForFunction((picker) => document.querySelector(picker).value === "", PICKER);
  });

  test("a mob is found and picked among thousands, and is told from those like it", async () => {
    const page = await site.open(QUERY);
    await choose(page, rats(3000, (vnum) => `rat ${vnum}`));
    await page.fill(PICKER, "rat 2999");
    await page.press(PICKER, "Enter");
    await page.waitForURL(/defender.level=0/);
    await page.waitForFunction((picker) => document.querySelector(picker).value === "rat 2999 #2999", PICKER);
    await page.fill("[name='defender.level']", "1");
    await page.waitForFunction((picker) => document.querySelector(picker).value === "", PICKER);
  });

  test("the ranking is the package's, a row loads its mob, and names stay text", async () => {
    const file = MILLRACE.replace("a sack rat~", "<img src=x> rat~");
    for (const width of [1366, 360]) {
      const page = await site.open(QUERY, { width });
      await choose(page, file);
      const { verdict, rows } = api.rankArea(YOU, file);
      assert.equal(await page.textContent(`${RANKED} .ruling`), verdict);
      assert.deepEqual(await page.locator(".area tbody button").allTextContents(), rows.map(({ name }) => name));
      await page.click(".area tbody button");
      await page.waitForURL(/defender.level=0/);
      assert.equal(await page.inputValue(PICKER), "<img src=x> rat #20000");
      await assertSound(page, `an area at ${width}`);
    }
  });

  test("dropped on another game it opens ROM, and a broken one names its line", async () => {
    const page = await site.open("monster=troll");
    const broken = MILLRACE.replace("15 3 3d9", "15 x 3d9");
    await page.evaluate(drop, broken);
    assert.equal(await page.textContent(".area-mobs [role=alert]"), api.mobs(broken).error.message);
    await page.waitForSelector(RANKED);
    assert.deepEqual([await page.inputValue("[name=game]"), await page.locator(".area tbody tr").count()], ["rom-2.4", 3]);
  });
});
