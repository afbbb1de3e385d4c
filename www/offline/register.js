// Says so if the page cannot run, and otherwise keeps it for use with no network.

if (typeof WebAssembly === "undefined") {
  document.querySelector("#app .notice").textContent = "This browser has no WebAssembly, so hitdice cannot run.";
} else {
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
        if (release) location.reload();
        release = workers.controller;
      });
      await workers.register("worker.js");
    } catch {
      // A sandbox, or a host without HTTPS: the page works while there is a network.
    }
  }).observe(document.body, { childList: true, subtree: true });
}
