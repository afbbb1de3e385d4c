// The bundler gives this to the page's bindings as their `fetch`, and defines the size of the program.
/* global PROGRAM_BYTES */

import { AS_WASM, piece } from "./bundles.js";
import { firstBundle } from "./first-game.js";

/** Downloads that were started before they were asked for. */
const early = new Map();

async function download(address) {
  const started = early.get(address.href);
  early.delete(address.href);
  const response = await (started ?? globalThis.fetch(address));
  // Browsers compile WebAssembly as it arrives only if it has its content type, which a host may not send.
  const isMistyped = response.ok && response.headers.get("content-type") !== AS_WASM.headers["content-type"];
  return isMistyped ? new Response(response.body, AS_WASM) : response;
}

/**
 * Starts to download a `bundle` when the `program` has nearly arrived, so that the network is never idle.
 * Starting any sooner would only hold up the program.
 */
async function startAfter(program, bundle) {
  const reader = program.clone().body.getReader();
  for (let bytes = 0; bytes < 0.85 * PROGRAM_BYTES; ) bytes += (await reader.read()).value?.length ?? Infinity;
  early.set(bundle.href, globalThis.fetch(bundle).catch(Response.error));
}

export async function fetch(address) {
  const name = address.pathname.split("/").pop();
  // The service worker keeps every piece, and no bundle. A sandboxed frame may not ask about it.
  if (window.origin !== "null" && navigator.serviceWorker?.controller) return download(address);
  const response = await piece(name, (name) => download(new URL(name, address)));
  const bundle = name === "page_bg.wasm" && response.ok && firstBundle();
  if (bundle) await startAfter(response, new URL(bundle, address));
  return response;
}
