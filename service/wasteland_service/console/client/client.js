import { Connection } from "./connection.js";
import { DiceNeeded, Unreachable } from "./errors.js";
import { pathOf, takes } from "./operations.js";
import { hashed, inHex, sendingPacks } from "./packs.js";

/** @import { AllReference, ImportedPack, PackInput, Tables } from "./schema.js" */
/** @import { AskForDice, CallOptions, ClientOptions, DiceOperation, Input, Operation, Result } from "./types.js" */

/** A fresh seed. Unlike `randomUUID`, `getRandomValues` also works on a page served over plain HTTP. */
export const newSeed = () => inHex(crypto.getRandomValues(new Uint8Array(16)));

export class WastelandClient {
  #connection;
  #packs;

  /** @param {ClientOptions} options */
  constructor(options) {
    this.#connection = new Connection(options);
    this.#packs = Promise.all((options.packs ?? []).map(hashed));
  }

  /**
   * Runs an operation. A missing seed is picked before the first try, so that a retry cannot reroll.
   * @template {Operation} O
   * @param {O} operation @param {Input<O>} input @param {CallOptions} [options] @returns {Promise<Result<O>>}
   */
  async call(operation, input, options = {}) {
    const given = /** @type {{seed?: string | number, packs?: PackInput[]}} */ ({ ...input });
    const rolls = takes(operation, "seed");
    if (rolls) given.seed ??= newSeed();
    const packs = given.packs || takes(operation, "packs") ? await this.#packsFor(given.packs) : [];
    /** @param {PackInput[]} sent */
    const send = (sent) =>
      this.#connection.request(
        pathOf(operation),
        sent.length ? { ...given, packs: sent } : given,
        options.signal,
      );
    try {
      return await sendingPacks(packs, send);
    } catch (error) {
      if (error instanceof Unreachable && rolls) error.seed = String(given.seed);
      throw error;
    }
  }

  /**
   * Runs an operation with dice rolled at the table: those in `askFor`, or all if that is left out.
   * @template {DiceOperation} O
   * @param {O} operation @param {Input<O>} input @param {AskForDice} ask @param {CallOptions} [options]
   * @returns {Promise<Result<O>>}
   */
  async callWithDice(operation, input, ask, options = {}) {
    const fixed = { ...input, seed: input.seed ?? newSeed(), askFor: input.askFor ?? ["all"] };
    let dice = input.dice ?? [];
    for (;;) {
      try {
        return await this.call(operation, { ...fixed, dice }, options);
      } catch (error) {
        if (!(error instanceof DiceNeeded)) throw error;
        const faces = await ask(error.needs);
        if (faces.length === 0) throw error;
        dice = [...dice, { purpose: error.needs.purpose, faces }];
      }
    }
  }

  /**
   * A reference table, or those of its rows that pass the filters.
   * @template {keyof Tables} T
   * @param {T} table @param {Tables[T]["filters"]} [filters] @param {CallOptions} [options]
   * @returns {Promise<Tables[T]["table"]>}
   */
  reference(table, filters = {}, options = {}) {
    return this.#reference(table, filters, options.signal);
  }

  /** Every reference table, in one request. @param {CallOptions} [options] @returns {Promise<AllReference>} */
  allReference(options = {}) {
    return this.#reference("all", {}, options.signal);
  }

  /**
   * Reads a spreadsheet, or a pack's JSON, into a pack. The server keeps nothing of it.
   * @param {File} file @param {CallOptions & {name?: string}} [options] `name` is the pack's, if not the file's.
   * @returns {Promise<ImportedPack>}
   */
  importPack(file, { name, signal } = {}) {
    const query = new URLSearchParams({ file: file.name, ...(name && { name }) });
    return this.#connection.request(`packs/import?${query}`, file, signal);
  }

  /** @param {string} table @param {{packs?: string[]}} filters @param {AbortSignal} [signal] */
  async #reference(table, { packs: hashes, ...filters }, signal) {
    /** @param {PackInput[]} packs */
    const send = (packs) => {
      // A GET can be cached, but has no room for a pack's content.
      if (packs.some((pack) => pack.content))
        return this.#connection.request(`reference/${table}`, { ...filters, packs }, signal);
      const query = new URLSearchParams(packs.map(({ hash }) => ["packs", String(hash)]));
      for (const [name, value] of Object.entries(filters)) {
        if (value !== undefined && value !== null) query.set(name, String(value));
      }
      const path = [`reference/${table}`, String(query)].filter(Boolean).join("?");
      return this.#connection.request(path, undefined, signal);
    };
    return sendingPacks(await this.#packsFor(hashes?.map((hash) => ({ hash }))), send);
  }

  /** A call's own packs, with the content of any that this client holds; or else the client's. @param {PackInput[]} [own] */
  async #packsFor(own) {
    const held = await this.#packs;
    const named = own ? await Promise.all(own.map(hashed)) : held;
    return named.map((pack) => (pack.content ? pack : (held.find(({ hash }) => hash === pack.hash) ?? pack)));
  }
}
