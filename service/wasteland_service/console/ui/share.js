// A request that was made, as something to paste elsewhere.

import { address, usesKey } from "../api/server.js";
import { pathOf } from "../client/operations.js";
import { descriptionAnswer } from "../developer/description.js";
import { standaloneDocument } from "../developer/documents.js";
import { replayLink } from "../replay/link.js";
import { button, note, segments } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h, set } from "../shared/dom.js";
import { language, t } from "../shared/language.js";
import { remembered } from "../shared/lookups.js";
import { refusal } from "../shared/refusal.js";
import { store } from "../table/store.js";

/** Linux passes a program no argument over 128 kB, and a character may take three bytes. */
const LONGEST_ARGUMENT = 40_000;

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {Call} made */
function curl({ operation, input }) {
  const body = JSON.stringify(input);
  return [
    `curl ${quoted(address(`v1/${pathOf(operation)}`))}`,
    "-H 'Content-Type: application/json'",
    ...(usesKey() ? ['-H "X-API-Key: $API_KEY"'] : []),
    body.length > LONGEST_ARGUMENT ? `-d @- <<'JSON'\n${body}\nJSON` : `-d ${quoted(body)}`,
  ].join(" \\\n  ");
}

/** The call as a stranger needs it: no server keeps a pack for long. @param {Call} made @param {Json} result @returns {Call} */
function selfContained(made, { rulesVersion }) {
  const packs = made.input.packs?.map((/** @type {Schema.PackInput} */ { hash, content }) => ({
    hash,
    content: content ?? store.table.packs.find((held) => held.hash === hash)?.content,
  }));
  return { ...made, input: { ...made.input, rulesVersion, packs: packs?.length ? packs : undefined } };
}

/** @param {Call} made @param {Json} result @returns {{way: string, label: string, advice: string, write(): Answer<string>}[]} */
function waysToShare(made, result) {
  const spoken = {
    ...made,
    input: { ...made.input, language: language() === "en" ? undefined : language() },
  };
  return [
    {
      way: "link",
      label: t("Replay link"),
      advice: t(
        "It holds the characters and homebrew in this action, and leaves its reader's own table alone.",
      ),
      write: () => remembered(`link ${JSON.stringify(made)}`, () => replayLink(made)),
    },
    {
      way: "curl",
      label: "curl",
      advice: t("It holds the seed, so it rolls the same dice. If the server needs a key, set API_KEY."),
      write: () => ({ pending: false, value: curl(spoken) }),
    },
    {
      way: "graphql",
      label: "GraphQL",
      advice: t("Paste it into GraphiQL, at /graphql. It holds the seed, so it rolls the same dice."),
      write() {
        const { value, ...answer } = descriptionAnswer();
        return { ...answer, value: value && standaloneDocument(spoken, result) };
      },
    },
    {
      way: "json",
      label: "JSON",
      advice: t("The whole result, as the API gave it."),
      write: () => ({ pending: false, value: JSON.stringify(result, null, 2) }),
    },
  ];
}

/** The footer of a result's card. @param {Call} made @param {Json} result */
export const shareButton = (made, result) =>
  button(t("Share…"), () => void share(selfContained(made, result), result), { class: "small" });

/** @param {Call} made @param {Json} result */
function share(made, result) {
  const state = { way: "link", status: "" };
  /** Browsers offer no clipboard to a page on plain HTTP, unless it is on localhost. @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      set(state, { status: t("Copied to the clipboard.") });
    } catch {
      /** @type {HTMLElement | null} */ (document.querySelector(".shared-text"))?.focus();
      set(state, { status: t("It is selected: copy it with your keyboard or menu.") });
    }
  }
  const onfocus = (/** @type {Json} */ { target }) => target.select();
  return openDialog(t("Share this action"), () => {
    const ways = waysToShare(made, result);
    const { label, advice, write } = ways.find(({ way }) => way === state.way) ?? ways[0];
    const { value = "", problem } = write();
    return [
      segments(
        t("Copy as"),
        ways.map((each) => [each.way, each.label]),
        state.way,
        (way) => set(state, { way, status: "" }),
      ),
      note(advice),
      refusal(problem),
      h("textarea.code.shared-text", { readonly: true, rows: 10, "aria-label": label, value, onfocus }),
      h(
        "div.row",
        null,
        button(t("Copy"), () => copy(value), { class: "primary", "aria-disabled": !value }),
        h("p", { role: "status" }, state.status),
      ),
    ];
  });
}
