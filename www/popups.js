// Menus and definitions are <details class="popup">, which a browser closes only from their summary.

function closeAllBut(element) {
  for (const popup of document.querySelectorAll(".popup[open]")) popup.open = popup.contains(element);
}

addEventListener("pointerdown", ({ target }) => closeAllBut(target));
addEventListener("focusin", ({ target }) => closeAllBut(target));
addEventListener("click", ({ target }) => target.closest(".popup :is(a, [name=open-hero])") && closeAllBut(null));
addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape") return;
  target.closest(".popup[open]")?.querySelector("summary").focus();
  closeAllBut(null);
});
