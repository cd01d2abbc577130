// The Mod script. Mods cannot make HTTP requests, so it only writes down what the userscript tells it.
import { fold } from "../../../service/wasteland_service/console/shared/spelling.js";
import { BARS_COMMAND, readBars } from "./bars.js";
import type { Bars } from "./bars.js";
import { escapeChat } from "./escape.js";

const REMEMBERED_UPDATES = 200;

on("chat:message", ({ type, content, playerid }) => {
  if (type !== "api" || !content.startsWith(BARS_COMMAND) || !getObj("player", playerid)) return;
  const update = readBars(content);
  if (!update) whisper(playerid, "That is not an update from the Wasteland Rules panel.");
  else if (isNew(update.id)) update.bars.forEach((bars) => setBars(playerid, bars));
});

/** The up arrow in the chat sends an old command again, which would take back everything since. */
function isNew(id: string): boolean {
  const seen = state.WastelandRules?.seen ?? [];
  if (seen.includes(id)) return false;
  state.WastelandRules = { seen: [...seen, id].slice(-REMEMBERED_UPDATES) };
  return true;
}

/** A name that differs only in case comes first, so that "Zoe" and "Zoë" can both be on the page. */
function named(name: string, tokens: Roll20Token[]): Roll20Token[] {
  const alike = (plain: (text: string) => string) =>
    tokens.filter((token) => plain(String(token.get("name"))) === plain(name));
  const same = alike((text) => text.trim().toLowerCase());
  // "???" folds to nothing, which is the name of every nameless token.
  return same.length || !fold(name) ? same : alike(fold);
}

function setBars(playerId: string, bars: Bars): void {
  const onPage = findObjs({ _type: "graphic", _subtype: "token", _pageid: pageOf(playerId) });
  const controlled = onPage.filter((token) => controls(playerId, token));
  const tokens = named(bars.token, controlled);
  if (tokens.length === 1) {
    tokens[0].set({
      bar1_value: bars.hitPoints,
      bar1_max: bars.maxHitPoints,
      bar2_value: bars.actionPoints,
      bar2_max: bars.maxActionPoints,
    });
  } else {
    // A token that is another's reads the same as none, so that names cannot be probed for hidden ones.
    const count = tokens.length ? `${tokens.length} tokens` : "no token";
    whisper(playerId, `Bars not changed: you control ${count} named ${bars.token} on this page.`);
  }
}

function pageOf(playerId: string): string {
  const apart = Campaign().get("playerspecificpages") || {};
  const own = playerIsGM(playerId) ? getObj("player", playerId)?.get("_lastpage") : apart[playerId];
  return own || Campaign().get("playerpageid");
}

/** A token that represents a character is controlled through that character alone. */
function controls(playerId: string, token: Roll20Token): boolean {
  const represents = token.get("represents");
  const character = represents ? getObj("character", represents) : undefined;
  const controllers = (character ? character.get("controlledby") : token.get("controlledby")).split(",");
  return playerIsGM(playerId) || controllers.includes(playerId) || controllers.includes("all");
}

function whisper(playerId: string, text: string): void {
  const name = getObj("player", playerId)?.get("_displayname") ?? "";
  // A whisper's address cannot be escaped, so for a name that would need it the GM is told instead.
  const to = /^[^"{}[\]\r\n]+$/.test(name) ? `"${name}"` : "gm";
  sendChat("Wasteland Rules", `/w ${to} ${escapeChat(text)}`, null, { noarchive: true });
}
