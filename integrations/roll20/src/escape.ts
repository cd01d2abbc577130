/**
 * Text that Roll20's chat shows as it is. Punctuation opens rolls, attributes, queries, macros and links, and a
 * line break starts a new command. One pass does both, so that an entity's own `&`, `#` and `;` are left alone.
 */
export function escapeChat(text: string): string {
  return text.replace(/([!-/:-@[-`{-~])|[^ -~\u00a0-\u2027\u202a-\uffff]/g, (_, mark?: string) =>
    mark ? `&#${mark.charCodeAt(0)};` : " ",
  );
}
