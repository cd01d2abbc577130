// Names as people type them: on any keyboard, and on either side of the Atlantic.
// Foundry and the Roll20 Mod bundle this file too, so it uses nothing later than ES2017.

/** @param {string} stems @param {string} british @param {string} american */
const endings = (stems, british, american) =>
  stems.split(" ").map((stem) => /** @type {const} */ ([stem + british, stem + american]));

// Stems, so that "armoured" and "kilometres" follow. Of two that start alike, the longer comes first.
const AMERICAN = new Map([
  ["vapouris", "vaporiz"],
  ...endings("arm behavi col fav hon neighb vap", "our", "or"),
  ...endings("calib cent fib lit met sab", "re", "er"),
  ...endings("atom extempor pulver stabil vapor", "is", "iz"),
  ...endings("def off", "ence", "ense"),
  ["aluminium", "aluminum"],
  ["catalogue", "catalog"],
  ["grey", "gray"],
  ["manoeuvre", "maneuver"],
  ["manoeuvr", "maneuver"],
  ["paralys", "paralyz"],
  ["sulph", "sulf"],
  ["travell", "travel"],
]);
const BRITISH = new RegExp([...AMERICAN.keys()].join("|"), "g");
const ACCENTS = /[\u0300-\u036f]/g;
const INVISIBLE = /[\u00ad\u200b-\u200d\u2060\ufeff]/g;
const DASHES = /[-\u2010-\u2014\u2212\uff0d]/g;
// Full stops and plus signs stay, as ".45" and "1d6+2" need them.
const PUNCTUATION = /['`",;:!?()\u02bc\u2018-\u201e\u2032\u3001]/g;

/**
 * A form to compare or search in, never to show. It has no case, accents, quotes, hyphens, full-width forms,
 * British spellings or runs of spaces.
 * @param {string} text
 */
export const fold = (text) =>
  text
    .replace(/\u00b4/g, "") // typed as an apostrophe, and normalising would make it a space
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTS, "")
    .replace(INVISIBLE, "")
    .replace(DASHES, "")
    .replace(PUNCTUATION, "")
    .replace(/\u00d7/g, "x")
    .replace(/\u3002/g, ".")
    .replace(/\s+/g, " ")
    .trim()
    .replace(BRITISH, (stem) => AMERICAN.get(stem) || stem);

/** A test of whether a folded text holds every word of a search. @param {string} search */
export function searchFor(search) {
  const words = search.split(/\s+/).map(readings);
  return (/** @type {string} */ folded) => words.every((each) => each.some((word) => folded.includes(word)));
}

/** What a word may stand for: "first-aid" may be two, and "armou" is on its way to "armour". @param {string} typed */
function readings(typed) {
  const word = fold(typed);
  const begun = [...AMERICAN].filter(([british]) => british.startsWith(word)).map(([, american]) => american);
  return [word, fold(typed.replace(DASHES, " ")), ...begun];
}
