// Tells the page that holds the frame how tall it is, and when it first shows an answer.

import { isInLoader, tell } from "./parent.js";

const UNFINISHED = "main :is(.loading, [aria-busy=true])";
const FAILED = "main [role=alert]";

/** `data-state` on the root says how far the embed has come. Share reads it when it measures one. */
const marks = document.documentElement.dataset;

function reportHeight() {
  // The first loaders, which wikis may have pasted, remove the wiki's own link at the first height.
  const type = isInLoader && marks.state !== "answered" ? "waiting" : "height";
  tell(type, { height: Math.ceil(document.body.getBoundingClientRect().height) });
}

const changes = new MutationObserver(() => {
  const shows = (selector) => document.querySelector(selector);
  if (shows(FAILED)) {
    marks.state = "failed";
  } else if (shows("#app main") && !shows(UNFINISHED)) {
    marks.state = "answered";
    changes.disconnect();
    tell("answer");
    reportHeight();
  }
});

export function reportProgress() {
  new ResizeObserver(reportHeight).observe(document.body);
  changes.observe(document.body, { childList: true, subtree: true, attributes: true });
}
