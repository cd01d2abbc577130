// Draws a card over its message, after Foundry has looked for rolls and links in the text.
import { askGM } from "../relay.js";
import { mayPress, readCard } from "../storage/card.js";
import type { Card, Change } from "../storage/card.js";
import { actorAt } from "../storage/character.js";
import { attempt } from "../system.js";
import { breakdown, line } from "./breakdown.js";
import { groupDice } from "../dice.js";
import { button, h, words } from "./dom.js";

const STATES = { pending: "Not applied", applied: "Applied", undone: "Undone" };

export function drawCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  const card = message.isContentVisible && readCard(message);
  if (!card) return;
  const { summary, outcome, total, rolls, modifiers, events } = card.report;
  const dice = groupDice(rolls).map(({ purpose, sides, faces }) =>
    h(
      "div.dice",
      {},
      h("span", {}, `${words(purpose)} d${sides}`),
      faces.map((face) => h("b.die", {}, face)),
    ),
  );
  const drawn = h(
    "div.card",
    { "data-state": card.state },
    h(
      "div.heading",
      {},
      h("strong", {}, card.title),
      outcome && h("span.badge", { "data-outcome": outcome }, words(outcome)),
    ),
    h("p.summary", {}, summary),
    card.recalculated &&
      h("p.note", {}, "Things had changed since the roll, so it was worked out again with the same dice."),
    // The first die is the one that the total is made from.
    dice.at(0),
    typeof total === "number" && line("With modifiers", total),
    dice.slice(1),
    modifiers.length + events.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, "Breakdown"),
        breakdown(modifiers),
        h(
          "ol.events",
          {},
          events.map(({ text }) => h("li", {}, text)),
        ),
      ),
    card.changes.map(pools),
    card.changes.length > 0 && controls(message.id!, card),
  );
  html.querySelector(".message-content")?.replaceChildren(drawn);
}

/** Hit points and AP, before and after, for those who may see the character's sheet. */
function pools({ actor, name, before, after }: Change) {
  const moved = Object.entries({ hitPoints: "HP", actionPoints: "AP" }).filter(([pool]) => pool in after);
  if (!moved.length || !actorAt(actor)?.testUserPermission(game.user, "OBSERVER")) return null;
  return line(name, moved.map(([pool, label]) => `${label} ${before[pool]} → ${after[pool]}`).join(", "));
}

function controls(message: string, card: Card): HTMLElement {
  const applied = card.state === "applied";
  return h(
    "div.controls",
    {},
    h("span.note", {}, STATES[card.state]),
    // Both stay in place, so that a second click cannot land on the other.
    mayPress(card, game.user) && [
      button("Apply", () => attempt(askGM("apply", { message })), { disabled: applied, "data-confirm": true }),
      button("Undo", () => attempt(askGM("undo", { message })), { disabled: !applied }),
    ],
  );
}
