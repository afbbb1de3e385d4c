// What the page does outside its program.

import "./offline/register.js";
import "./popups.js";
