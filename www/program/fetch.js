// The bundler gives this to the page's bindings as their `fetch`.

const WASM = "application/wasm";

/** Browsers compile WebAssembly as it arrives only if it has its content type, which a host may not send. */
export async function fetch(resource, options) {
  const response = await globalThis.fetch(resource, options);
  const isProgram = response.ok && resource.pathname?.endsWith(".wasm");
  if (!isProgram || response.headers.get("content-type") === WASM) return response;
  return new Response(response.body, { headers: { "content-type": WASM } });
}
