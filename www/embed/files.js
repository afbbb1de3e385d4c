// Reads the site's files from a sandboxed frame, which may not fetch them.

import { tell } from "./parent.js";

const { program, release } = document.currentScript.dataset;

/** How long to wait for another frame's download, in milliseconds. */
const PATIENCE = 30000;

// Only a sandboxed frame takes a program from its parent: it has no origin's rights to lend it.
const sharesFiles = window.name === "hitdice-loader" && window.origin === "null";

/** A classic script needs no CORS header. Each of these leaves a file's text on its element. */
const download = (url) =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: url, onerror: reject });
    script.onload = () => resolve(script.content);
    document.head.append(script);
  });

/** The file's text if another frame has it, or nothing if this one is to download it. */
const askLoader = (url) =>
  new Promise((resolve) => {
    addEventListener("message", ({ source, data }) => {
      if (source === parent && data?.type === "hitdice:file" && data.url === url) resolve(data.text);
    });
    setTimeout(resolve, PATIENCE);
    tell("want", { url });
  });

export async function read(path) {
  const url = new URL(`embed/${path}.js?${release}`, location.href).href;
  if (!sharesFiles) return download(url);
  let text = await askLoader(url);
  try {
    return (text ??= await download(url));
  } finally {
    tell("have", { url, text });
  }
}

/** The bundler gives this to the bindings as their `fetch`, for the program and each of its parts. */
export async function fetch({ pathname }) {
  const encoded = atob(await read(`${program}/${pathname.split("/").pop()}`));
  const bytes = new Uint8Array(encoded.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = encoded.charCodeAt(place);
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
}
