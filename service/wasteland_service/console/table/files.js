// The table, to and from a file.

import { download } from "../shared/download.js";
import { t } from "../shared/language.js";
import { asProblem, Problem } from "../shared/problem.js";
import { checkTable } from "./checks.js";
import { allDrafts } from "./drafts.js";
import { readTable, writeTable } from "./format.js";
import { store } from "./store.js";

const MOST_MEGABYTES = 20;

/** It waits for nothing, so it works with the server away. */
export const saveFile = () =>
  download("wasteland-table.json", `${writeTable({ ...store.table, drafts: allDrafts() }, 2)}\n`);

/** The table in a file, and its drafts. @param {File} file */
export async function readFile(file) {
  try {
    if (file.size > MOST_MEGABYTES * 2 ** 20)
      throw new Problem(t("it is larger than {size} MB", { size: MOST_MEGABYTES }));
    const saved = readTable(
      await file.text().catch(() => Promise.reject(new Problem(t("it cannot be read")))),
    );
    await checkTable(saved.table);
    return saved;
  } catch (error) {
    const problem = asProblem(error);
    if (problem.passing) throw problem;
    const values = { file: file.name, reason: problem.message.replace(/[.。]$/, "") };
    throw new Problem(t("The table is as it was, for {file} was not opened: {reason}", values));
  }
}
