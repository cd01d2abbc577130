// All that the shared components need of the page that shows them: the console, Foundry or Roll20.

import { takes } from "../client/operations.js";

/** @type {Host} */
export const host = {
  call: () => Promise.reject(new Error("no host has been set")),
  reference: () => undefined,
  rules: () => ({}),
  packs: () => [],
  drafts: new Map(),
};

/** The input that each of the service's refusals was about, by its details. @type {WeakMap<object, Json>} */
export const refusedInputs = new WeakMap();

/** @param {Partial<Host>} parts */
export function useHost(parts) {
  const { call: send } = parts;
  Object.assign(host, parts);
  if (!send) return;
  host.call = (operation, input) =>
    send(operation, input).catch((error) => {
      const details = error?.problem ?? error?.details;
      if (details) refusedInputs.set(details, input);
      throw error;
    });
}

/**
 * An input with the table's optional rules and homebrew, where its operation takes them.
 * @template {Operation} O @param {O} operation @param {Input<O>} input @returns {Input<O>}
 */
export function withHouseRules(operation, input) {
  const [rules, packs] = [host.rules(), host.packs()];
  const isFallout = !operation.startsWith("astate");
  return {
    ...(isFallout && takes(operation, "rules") && Object.keys(rules).length > 0 && { rules }),
    ...(takes(operation, "packs") && packs.length > 0 && { packs: packs.map(({ hash }) => ({ hash })) }),
    ...input,
  };
}

/** Run an operation under the table's rules. @template {Operation} O @param {O} operation @param {Input<O>} input */
export const call = (operation, input) => host.call(operation, withHouseRules(operation, input));
