// Starts the embed: sets its theme, reports its progress, and runs the program.

// The bundler resolves this name to what wasm-bindgen generated.
import init from "bindings";
import { start } from "../program/start.js";
import { read } from "./files.js";
import { reportProgress } from "./progress.js";

for (const [key, text] of new URLSearchParams(location.search)) {
  if (key.toLowerCase() === "theme") document.documentElement.dataset.theme = text.trim().toLowerCase();
}
reportProgress();
window.hitdiceRead = read;
start(init);
