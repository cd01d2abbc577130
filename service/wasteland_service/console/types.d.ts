// Types that the console's JSDoc comments share. This file is for `tsc`; no browser loads it.

/** A part of a request or a reply. Its shape is the API's, which the console learns at run time. */
type Json = any;

interface ViewNode {
  tag: string;
  props: Record<string, any>;
  children: (ViewNode | string | null)[];
}

/** Anything that `h` takes as a child. `null`, `undefined` and `false` draw nothing. */
type View = ViewNode | string | number | false | null | undefined | View[];

interface Point {
  x: number;
  y: number;
}

/** A character of either game, as the API takes it. Every one on the table has a `ref`. */
interface Character {
  ref: string;
  [field: string]: Json;
}

/** A request that was answered. Its input holds the seed and the dice, so it gives the same answer again. */
interface Call {
  operation: string;
  input: Json;
  summary: string;
}

/** One thing that the GM did, which may have taken several requests. */
interface Action {
  calls: Call[];
}

type Cast = "characters" | "astateCharacters";

/** Everything that is saved. docs/console.md describes each field. */
interface Table {
  characters: Character[];
  astateCharacters: Character[];
  order: { ref: string; initiative: number; sequence?: number }[];
  turn: string | null;
  round: number;
  situation: Json;
  attacker: string | null;
  target: string | null;
  log: Action[];
}
