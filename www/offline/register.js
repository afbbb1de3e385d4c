// Keeps the page for use with no network.

/** Pasted text is not in the address until it is accepted, so a reload waits for its review to close. */
function reloadWhenIdle() {
  const isReviewing = () => document.querySelector(".pasting");
  if (!isReviewing()) return location.reload();
  let wasReviewing = true;
  // Looking twice gives the page time to put the new hero in the address.
  setInterval(() => {
    if (!wasReviewing && !isReviewing()) location.reload();
    wasReviewing = isReviewing();
  }, 1000);
}

// Storing the whole site waits until the first answer has had the network to itself.
const isAnswered = () => document.querySelector(".calculator");
new MutationObserver(async (_, observer) => {
  if (!isAnswered()) return;
  observer.disconnect();
  try {
    const workers = navigator.serviceWorker;
    let release = workers.controller;
    // An old program must not read a new release's tables. The address holds the whole state.
    workers.addEventListener("controllerchange", () => {
      if (release) reloadWhenIdle();
      release = workers.controller;
    });
    await workers.register("worker.js");
  } catch {
    // A sandbox, or a host without HTTPS: the page works while there is a network.
  }
}).observe(document.body, { childList: true, subtree: true });
