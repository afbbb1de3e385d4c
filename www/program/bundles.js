// Fetches all the pieces of the first game's rules in one file, which is smaller than they are apart.
//
// The bundler defines BUNDLES, which gives the bundle of each part that has one. A bundle is a
// WebAssembly module that holds each piece in a custom section of that piece's name.
/* global BUNDLES */

export const AS_WASM = { headers: { "content-type": "application/wasm" } };

/** The pieces that were asked for first, and their bundle. The loader asks for all of a part's at once. */
const first = { names: [], bundle: null, isOver: false };

async function firstBundle(download) {
  await Promise.resolve();
  first.isOver = true;
  const name = first.names.map((name) => BUNDLES[name]).find(Boolean);
  return name && WebAssembly.compileStreaming(download(name));
}

/** The response for a piece of the program. `download` gives that for any file in the program's folder. */
export async function piece(name, download) {
  if (first.isOver || name === "page_bg.wasm") return download(name);
  first.names.push(name);
  const bundle = await (first.bundle ??= firstBundle(download));
  return bundle ? new Response(WebAssembly.Module.customSections(bundle, name)[0], AS_WASM) : download(name);
}
