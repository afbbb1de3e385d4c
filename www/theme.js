// Sets the visitor's theme before the first paint.

try {
  document.documentElement.dataset.theme = localStorage.getItem("hitdice.theme") ?? "auto";
} catch {
  // Storage is blocked: the system's theme will do.
}
