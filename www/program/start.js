// Starts the program of the page or of the embed, and says what happened if it cannot.

/** The smallest module that uses SIMD: it has one type, of a function that returns a vector. */
const WITH_SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

/** After this many milliseconds without the program, a reload is offered. */
const PATIENCE = 30000;

/** Why this browser cannot run the program, if it cannot. */
function lack() {
  if (typeof WebAssembly === "undefined") return "This browser has no WebAssembly, so hitdice cannot run.";
  if (!WebAssembly.validate(WITH_SIMD)) return "This browser's WebAssembly has no SIMD, so hitdice cannot run. Update the browser, or use another.";
}

/** Shows the document's notice with its Reload button. Without a `message`, it blames the download. */
function showFailure(message) {
  const notice = document.querySelector("#failure").content.cloneNode(true);
  if (message) notice.querySelector("span").textContent = message;
  // After a panic there is no such element, and the program's own message stays.
  document.querySelector("#app")?.replaceChildren(notice);
}

export async function start(run) {
  if (lack()) return showFailure(lack());
  const waiting = setTimeout(showFailure, PATIENCE, "hitdice is taking a long time to load. Keep waiting, or reload.");
  await run().catch(() => showFailure());
  clearTimeout(waiting);
}
