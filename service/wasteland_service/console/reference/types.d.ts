// How the rulebook lays out a table. This file is for `tsc`; no browser loads it.

import type { TableName } from "../shared/reference.js";

/** A heading, then a field and the way to word it, or else a function of the whole row. An empty field is never worded. */
export type Column<R = Json> =
  | [heading: string, field: keyof R & string, format?: (value: Json) => View]
  | [heading: string, show: (row: R) => View];

export interface Layout<R = Json> {
  /** The ids of the rules that use the table, with spaces between. */
  rules?: string;
  /** The first names the row. A table of cards begins with its rows' names without being told. */
  columns: Column<R>[];
  /** What only a row's card shows. A table that has this has cards. */
  card?: Column<R>[];
}

export type Layouts = { [T in TableName]?: Layout<Row<T>> };

/** Anything that the search or the index leads to. */
export interface Entry {
  kind: "table" | "chapter" | "card" | "rule" | "row";
  href: string;
  name: string;
  /** The table, chapter or group that it is in. */
  within: string;
  /** Its words, and its links to other entries. */
  body: View;
  /** A line to show under its name. */
  summary: string;
  /** Its id, which is English in any language. */
  id: string;
  pack?: string;
  forDevelopers?: boolean;
}
