// The milliseconds that the whole call takes on each of some scenarios, natively and in Chromium.

import { execFileSync } from "node:child_process";

/** Both take turns on this many, so that a machine whose speed drifts slows both alike. */
const AT_A_TIME = 400;

function natively(texts) {
  const bench = "bench --locked --quiet -p hitdice-combat --bench calls".split(" ");
  return execFileSync("cargo", bench, { input: texts.join("\n"), encoding: "utf8" }).trim().split("\n").map(Number);
}

// The same method as in crates/combat/benches/calls.rs.
async function inChromium([url, texts]) {
  const { default: init, calculate } = await import(`${url}api/hitdice.js`);
  await init();
  const call = (text) => calculate(JSON.parse(text));
  const round = (text) => {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < 2; calls++) call(text);
    return (performance.now() - start) / calls;
  };
  // The browser optimises a function once it has run for a while.
  for (const start = performance.now(); performance.now() - start < 2000; ) texts.forEach(call);
  return texts.map((text) => [round(text), round(text), round(text)].sort((a, b) => a - b)[1]);
}

export async function timeCalls(site, scenarios) {
  const page = await site.newPage();
  await page.goto(`${site.url}manifest.json`);
  const times = [];
  for (let first = 0; first < scenarios.length; first += AT_A_TIME) {
    const texts = scenarios.slice(first, first + AT_A_TIME).map((scenario) => JSON.stringify(scenario));
    const wasm = await page.evaluate(inChromium, [site.url, texts]);
    times.push(...natively(texts).map((native, place) => ({ native, wasm: wasm[place] })));
  }
  await page.close();
  return times;
}
