// Finds the bundle that the page will need first, before the program runs and can ask for it.
//
// The bundler defines GAME_BUNDLES, with each game's id and its bundle. The default game is first.
/* global GAME_BUNDLES */

/** The game that the page will open, if that is certain. A returning visitor may have chosen another. */
function firstGame() {
  try {
    const isNew = !Object.keys(localStorage).some((key) => key.startsWith("hitdice.") && key !== "hitdice.theme");
    const isUnnamed = !/game/i.test(location.search);
    return isNew && isUnnamed ? GAME_BUNDLES[0]?.[0] : new URLSearchParams(location.search).get("game");
  } catch {
    // A sandbox, or a browser that forbids storage.
  }
}

export const firstBundle = () => new Map(GAME_BUNDLES).get(firstGame());
