// Draws a card over its message, after Foundry has looked for rolls and links in the text.
import { button, note, panel } from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { foldedResult } from "../../../../service/wasteland_service/console/shared/result/card.js";
import { keptChangesView } from "../../../../service/wasteland_service/console/shared/result/changes.js";
import { viewOf } from "../host/view.js";
import { askGM } from "../relay.js";
import { nameAt } from "../scene/roles.js";
import { mayPress, readCard } from "../storage/card.js";
import type { Card } from "../storage/card.js";
import { actorAt } from "../storage/character.js";
import { attempt, language, t } from "../system.js";

export function drawCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  const card = message.isContentVisible && readCard(message);
  if (card) html.querySelector(".message-content")?.replaceChildren(viewOf(() => cardView(message.id!, card)));
}

function cardView(message: string, card: Card): View {
  const { attack, changes } = card;
  const cast = [attack?.attacker, attack?.target, ...(attack?.bystanders ?? []), ...changes];
  const named = (ref: string | null | undefined) =>
    cast.find((each) => each && each.actor === ref)?.name ?? nameAt(ref);
  const seen = changes.filter(({ actor }) => actorAt(actor)?.testUserPermission(game.user, "OBSERVER"));
  const drawn = panel(
    "wr-card",
    card.titles?.[language()] ?? card.title,
    null,
    foldedResult(card.translations?.[language()] ?? card.report, named, keptChangesView(seen)),
    card.recalculated && note(t("Things had changed since the roll, so it was worked out again with the same dice.")),
    changes.length > 0 ? controls(message, card) : card.state === "undone" && note(t("Undone")),
  );
  drawn.props["data-state"] = card.state;
  return drawn;
}

function controls(message: string, card: Card): View {
  const states = { pending: t("Not applied"), applied: t("Applied"), undone: t("Undone") };
  const applied = card.state === "applied";
  return h(
    "footer.row",
    null,
    note(states[card.state]),
    // Both stay in place, so that a second click cannot land on the other.
    mayPress(card, game.user) && [
      button(t("Apply"), () => attempt(askGM("apply", { message })), { disabled: applied, class: "small strong" }),
      button(t("Undo"), () => attempt(askGM("undo", { message })), { disabled: !applied, class: "small" }),
    ],
  );
}
