// Looking at a page once all of it has been worked out.

import assert from "node:assert/strict";
import axe from "axe-core";

/** Waits for the other side's figures, and for any fight. */
export async function settled(page) {
  const isSettled = () => document.querySelector(".verdict-box .reservations, .verdict-box > .hint:only-child:not(.loading)") && !document.querySelector(".fought[aria-busy=true], td[aria-busy]");
  await page.waitForFunction(isSettled);
}

/** Nothing is wider than the screen, and axe finds nothing with these `options`. */
export async function assertSound(page, name, options = {}) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((options) => window.axe.run({ resultTypes: ["violations"], ...options }), options);
  assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width, name);
}

/** The first match is wholly on the screen, with nothing over its middle. */
export async function assertInView(page, selector, name) {
  const isInView = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= 0 && bottom <= innerHeight && right <= innerWidth && bottom > top && element.contains(onTop);
  };
  assert.ok(await page.locator(selector).first().evaluate(isInView), `${name}: ${selector} is not in view`);
}
