// A request that was made, as something to paste elsewhere.

import { operationNamed } from "../api/description.js";
import { standaloneDocument } from "../api/documents.js";
import { address, usesKey } from "../api/server.js";
import { h, set } from "../shared/dom.js";
import { button, note } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { replayLink } from "./replay-link.js";

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {Call} made */
function curl({ operation, input }) {
  return [
    `curl ${quoted(address(operationNamed(operation).path))}`,
    "-H 'Content-Type: application/json'",
    ...(usesKey() ? ['-H "X-API-Key: $API_KEY"'] : []),
    `-d ${quoted(JSON.stringify(input))}`,
  ].join(" \\\n  ");
}

/** @type {[label: string, write: (made: Call) => string | Promise<string>, advice: string][]} */
const WAYS = [
  ["curl", curl, "It holds the seed, so it rolls the same dice. If the server needs a key, set API_KEY."],
  [
    "GraphQL",
    ({ operation, input }) => standaloneDocument(operationNamed(operation), input),
    "Paste it into GraphiQL, at /graphql. It holds the seed, so it rolls the same dice.",
  ],
  [
    "Replay link",
    replayLink,
    "It holds the characters in this action, and leaves its reader's own table alone.",
  ],
];

/** @param {Call} made */
export const shareButtons = (made) =>
  h(
    "div.share",
    { role: "group", "aria-label": "Copy this action" },
    h("span", null, "Copy as"),
    WAYS.map(([label, write, advice]) =>
      button(label, async () => show(label, await write(made), advice), { class: "small" }),
    ),
  );

/** @param {string} label @param {string} text @param {string} advice */
function show(label, text, advice) {
  const state = { status: "" };
  // Browsers offer no clipboard to a page on plain HTTP, unless it is on localhost.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => "Copied to the clipboard.",
      () => "It is selected: copy it with your keyboard or menu.",
    )
    .then((status) => set(state, { status }));
  const onfocus = (/** @type {Json} */ { target }) => target.select();
  openDialog(label, () => [
    h("textarea.code", { readonly: true, autofocus: true, rows: 12, "aria-label": label, onfocus }, text),
    h("p", { role: "status" }, state.status),
    note(advice),
  ]);
}
