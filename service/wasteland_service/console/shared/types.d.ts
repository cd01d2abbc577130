// Types that the JSDoc comments of the shared components use. This file is for `tsc`; no browser loads it.

import type * as Client from "../client/index.js";
import type { Problem } from "./problem.js";

declare global {
  export import Schema = Client.Schema;
  type Operation = Client.Operation;
  type Input<O extends Operation> = Client.Input<O>;
  type Result<O extends Operation> = Client.Result<O>;
  type Row<T extends keyof Schema.ReferenceTables> = Schema.ReferenceTables[T]["rows"][number];

  /** A value whose shape is not known until run time. */
  type Json = any;

  interface ViewNode {
    tag: string;
    props: Record<string, Json>;
    children: (ViewNode | string)[];
  }

  /** Anything that `h` takes as a child. `null`, `undefined` and `false` draw nothing. */
  type View = ViewNode | string | number | false | null | undefined | View[];

  /** A Fallout character, as the API takes it. */
  type Character = Schema.CharacterInput & { ref: string };

  /** A request that was answered. Its input holds the seed and the dice, so it gives the same answer again. */
  interface Call {
    operation: Operation;
    input: Json;
    summary: string;
    /** The summary's, if it is not English. */
    language?: string;
  }

  /** What a lookup has so far. */
  interface Answer<T> {
    pending: boolean;
    value?: T;
    problem?: Problem;
  }

  /** What a page gives the shared components, through `useHost`. */
  interface Host {
    /** Runs an operation in the reader's language, and changes nothing. It throws the client's errors, or a `Problem`. */
    call<O extends Operation>(operation: O, input: Input<O>): Promise<Result<O>>;
    reference(): Schema.AllReference | undefined;
    rules(): Schema.RuleSwitchesInput;
    packs(): { hash: string }[];
    drafts: { get(key: string): Json; set(key: string, value: Json): unknown; delete(key: string): unknown };
  }
}
