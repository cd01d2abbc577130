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

/** @param {Partial<Host>} parts */
export const useHost = (parts) => void Object.assign(host, parts);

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
