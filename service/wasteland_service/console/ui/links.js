// The addresses of a character's pages.

/** @param {string} ref @param {string} [tab] */
export const sheetLink = (ref, tab) => `#sheet/${encodeURIComponent(ref)}${tab ? `/${tab}` : ""}`;

/** @param {string} ref */
export const levelUpLink = (ref) => `#level-up/${encodeURIComponent(ref)}`;
