// What has been typed but not yet done. It is kept apart from the characters, so a keystroke does not rewrite them.
import { redraw } from "../../../service/wasteland_service/console/shared/dom.js";
import { isObject } from "../../../service/wasteland_service/console/shared/values.js";

const KEY = "drafts";

function read(): Map<string, Json> {
  try {
    return new Map(Object.entries(JSON.parse(String(GM_getValue(KEY)))).filter(([, each]) => isObject(each)));
  } catch {
    // A draft that cannot be read is no draft.
    return new Map();
  }
}

let kept = read();
GM_addValueChangeListener(KEY, () => {
  kept = read();
  redraw();
});

function write(key: string, value?: Json): void {
  // Another tab may have written since.
  kept = read().set(key, value);
  GM_setValue(KEY, JSON.stringify(Object.fromEntries(kept)));
}

export const drafts: Host["drafts"] = { get: (key) => kept.get(key), set: write, delete: write };

/** Forget all that was typed for a character who has gone. */
export function dropDraftsOf(ref: string): void {
  for (const key of [...kept.keys()]) if (key.endsWith(`/${ref}`)) write(key);
}
