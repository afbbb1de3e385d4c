// Starts the embed: sets its theme, reports its height, and runs the program.

// The bundler resolves this name to what wasm-bindgen generated.
import init from "bindings";
import { read } from "./files.js";
import { tell } from "./parent.js";

for (const [key, text] of new URLSearchParams(location.search)) {
  if (key.toLowerCase() === "theme") document.documentElement.dataset.theme = text.trim().toLowerCase();
}
const report = () => tell("height", { height: Math.ceil(document.body.getBoundingClientRect().height) });
new ResizeObserver(report).observe(document.body);
window.hitdiceRead = read;
init().catch(() => {
  document.querySelector("#app").textContent =
    typeof WebAssembly === "undefined"
      ? "This browser has no WebAssembly, so hitdice cannot run."
      : "hitdice did not load. Reload to try again.";
});
