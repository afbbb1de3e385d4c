// What the page does outside its program.

import "./offline/register.js";
import "./popups.js";
import { start } from "./program/start.js";

const program = document.querySelector("link[rel=modulepreload]").href;
start(async () => (await import(program)).default());
