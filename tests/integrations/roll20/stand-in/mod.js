// Runs the built Mod in mock20. The arguments are the Mod's path and a game in JSON, with the chat to play in it.
// It prints each token's bars, and what the Mod whispered.
/* global createObj, Campaign, on, MOCK20endOfLastScript */
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import "mock20";

const [script, game] = process.argv.slice(2);
const { tokens, chat, apart = {} } = JSON.parse(game);
const make = (type, properties) => createObj(type, properties, { MOCK20override: true });
const named = (names, create) => Object.fromEntries(names.map((name) => [name, create(name)]));

const pages = named(["street", "cellar"], (name) => make("page", { name }));
const players = named(["Ann", "Bo", "Gwen"], (name) =>
  make("player", { _displayname: name, _lastpage: pages.street.id }),
);
players.Gwen.MOCK20gm = true;
const ids = (names = []) => names.map((name) => players[name]?.id ?? name).join(",");
Campaign().set("playerpageid", pages.street.id);
Campaign().set(
  "playerspecificpages",
  Object.fromEntries(Object.entries(apart).map(([who, page]) => [ids([who]), pages[page].id])),
);

const graphics = tokens.map(({ name, page = "street", controlledBy, characterControlledBy }) =>
  make("graphic", {
    name,
    _subtype: "token",
    _pageid: pages[page].id,
    layer: "objects",
    controlledby: ids(controlledBy),
    represents: characterControlledBy
      ? make("character", { name, controlledby: ids(characterControlledBy) }).id
      : "",
  }),
);

const whispers = [];
on(
  "chat:message",
  ({ type, target_name, content }) => type === "whisper" && whispers.push([target_name, content]),
);
runInThisContext(readFileSync(script, "utf8"));
MOCK20endOfLastScript();
for (const [who, line] of chat) players[who].MOCK20chat(line);

const bars = graphics.map((token) =>
  ["bar1_value", "bar1_max", "bar2_value", "bar2_max"].map((bar) => token.get(bar)),
);
process.stdout.write(`\n${JSON.stringify({ bars, whispers })}`);
