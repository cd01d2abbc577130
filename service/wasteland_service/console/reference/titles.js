import { title } from "../shared/words.js";

/** @param {import("../shared/reference.js").TableName} table */
export const tableTitle = (table) => title(table);
