// Speaks to the page that holds the frame.

export const tell = (type, details) => parent.postMessage({ type: `hitdice:${type}`, ...details }, "*");

/** Whether the loader made this frame. */
export const isInLoader = window.name === "hitdice-loader";
