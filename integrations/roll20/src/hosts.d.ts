// What the build supplies, and the parts of our two hosts that we use.

// Filled in by build.js.
declare const STYLES: string;
declare const CATALOGS: import("../../../service/wasteland_service/console/shared/language.js").Catalog[];

// The userscript manager: Tampermonkey or Violentmonkey.
declare function GM_getValue(key: string): unknown;
declare function GM_setValue(key: string, value: string): void;
declare function GM_addValueChangeListener(key: string, listener: () => void): void;
declare function GM_xmlhttpRequest(details: {
  method: string;
  url: string;
  headers: Record<string, string>;
  data?: string | Blob;
  anonymous: boolean;
  onload(reply: { status: number; responseText: string; responseHeaders: string }): void;
  onerror(reason: unknown): void;
  onabort(reason: unknown): void;
}): { abort(): void };

// Roll20's Mod sandbox.
interface Roll20Object<Properties> {
  get<K extends keyof Properties>(property: K): Properties[K];
  set(changes: Partial<Properties>): void;
}
type Roll20Token = Roll20Object<
  { name: string; controlledby: string; represents: string } & Record<
    `bar${1 | 2}_${"value" | "max"}`,
    number
  >
>;
interface Roll20Message {
  type: string;
  content: string;
  playerid: string;
}
declare function on(event: "chat:message", listener: (message: Roll20Message) => void): void;
declare function Campaign(): Roll20Object<{
  playerpageid: string;
  playerspecificpages: Record<string, string> | false;
}>;
declare function findObjs(match: { _type: "graphic"; _subtype: "token"; _pageid: string }): Roll20Token[];
declare function getObj(type: "character", id: string): Roll20Object<{ controlledby: string }> | undefined;
declare function getObj(
  type: "player",
  id: string,
): Roll20Object<{ _displayname: string; _lastpage: string }> | undefined;
declare function playerIsGM(playerId: string): boolean;
declare function sendChat(from: string, text: string, callback: null, options: { noarchive: boolean }): void;
declare const state: { WastelandRules?: { seen: string[] } };
