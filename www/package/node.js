// Node cannot fetch a file, so the program is read as the module loads. `init` then does nothing.

import { readFileSync } from "node:fs";
import { initSync } from "./hitdice.js";

initSync({ module: readFileSync(new URL("hitdice_bg.wasm", import.meta.url)) });

export * from "./hitdice.js";
export { default } from "./hitdice.js";
