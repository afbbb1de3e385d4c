// Reads the site's files from a sandboxed frame, which may fetch them only if the host sends a CORS header.

import { AS_WASM, piece } from "../program/bundles.js";
import { isInLoader, tell } from "./parent.js";

const { program, release } = document.currentScript.dataset;

/** How long to wait for another frame's download, in milliseconds. */
const PATIENCE = 30000;

// Only a sandboxed frame takes a program from its parent: it has no origin's rights to lend it.
const sharesFiles = isInLoader && window.origin === "null";

/** A classic script needs no CORS header. Each of these leaves a file's text on its element. */
const downloadWrapped = (url) =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: url, onerror: reject });
    script.onload = () => resolve(script.content);
    document.head.append(script);
  });

let hostAllowsFetch;

/** The bytes of a piece of the program, or the text of a table. It is nothing if the host refuses. */
async function downloadPlain(path) {
  // A refused file is still sent, so the host is first asked for the smallest that it has.
  await (hostAllowsFetch ??= globalThis.fetch("icon.svg"));
  // The program's folder is named after its release.
  const isProgram = path.startsWith(program);
  const response = await globalThis.fetch(isProgram ? path : `${path}?${release}`);
  if (response.ok) return isProgram ? response.arrayBuffer() : response.text();
}

/** The file's content if another frame has it, or nothing if this one is to download it. */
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
  const fetchIt = async () => (await downloadPlain(path).catch(() => null)) ?? downloadWrapped(url);
  if (!sharesFiles) return fetchIt();
  let content = await askLoader(url);
  try {
    return (content ??= await fetchIt());
  } finally {
    // Every loader passes on whatever `text` holds, so it may be bytes.
    tell("have", { url, text: content });
  }
}

function fromBase64(text) {
  const decoded = atob(text);
  const bytes = new Uint8Array(decoded.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = decoded.charCodeAt(place);
  return bytes;
}

async function download(name) {
  const content = await read(`${program}/${name}`);
  return new Response(typeof content === "string" ? fromBase64(content) : content, AS_WASM);
}

/** The bundler gives this to the bindings as their `fetch`, for the program and each of its parts. */
export const fetch = ({ pathname }) => piece(pathname.split("/").pop(), download);
