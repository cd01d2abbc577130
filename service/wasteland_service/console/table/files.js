// The table, to and from a file.

import { asProblem, Problem } from "../api/problem.js";
import { readTable, writeTable } from "./format.js";
import { change, enqueue, store } from "./store.js";

const MOST_BYTES = 20 * 1024 * 1024;
const DOWNLOAD_MS = 60_000;

/** @param {string} name @param {string} text */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

export const saveFile = () =>
  enqueue("table", () => download("wasteland-table.json", `${writeTable(store.table, 2)}\n`));

/** @param {File} file */
export function openFile(file) {
  return change("table", async () => {
    try {
      if (file.size > MOST_BYTES) throw new Problem("it is too large to be a saved table");
      const text = await file.text().catch(() => Promise.reject(new Problem("it cannot be read")));
      return await readTable(text);
    } catch (error) {
      const reason = asProblem(error).message.replace(/\.$/, "");
      throw new Problem(
        `${file.name} was not opened: ${reason}${reason.endsWith("?") ? "" : "."} The table is as it was.`,
      );
    }
  });
}
