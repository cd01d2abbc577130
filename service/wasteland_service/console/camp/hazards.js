// Hazards and conditions, dealt to some of the party at once.

import { conditionFields } from "../shared/actions/condition.js";
import { chips, fieldRow, submitButton } from "../shared/actions/fields.js";
import { hazardMenu, hazardsIn } from "../shared/actions/hazards.js";
import { form } from "../shared/controls.js";
import { draft } from "../shared/drafts.js";
import { listing, t, tn } from "../shared/language.js";
import { nameOf } from "../shared/words.js";
import { everyoneAlive, livingParty } from "./party.js";
import { afterRoll, nobodyAlive, playAndShow, runForEach, screen } from "./screen.js";

const CAUSE = "camp/hazards";
const MOST_NAMED = 2;

export function hazardsScreen() {
  const [victims, who] = chips(`${CAUSE}/who`, t("Who suffers it"), livingParty());
  const [picked, keep] = draft(CAUSE, { hazard: "damage" });
  const others = everyoneAlive().filter((each) => !victims.includes(each));
  const condition = conditionFields(`${CAUSE}/condition`, others);
  const all = hazardsIn(`${CAUSE}/details`);
  all.condition = {
    label: t("A condition"),
    verb: t("Add the condition"),
    operation: "setCondition",
    input: condition.input,
    more: condition.view,
  };
  const { operation, input, fields, more } = all[picked.hazard] ?? all.damage;
  const label =
    victims.length && victims.length <= MOST_NAMED
      ? t("Deal it to {names}", { names: listing(victims.map(nameOf)) })
      : tn("Deal it to {n} character", "Deal it to {n} characters", victims.length);
  return screen(
    t("Hazards"),
    Object.values(all).map((each) => each.operation),
    nobodyAlive() ||
      form(
        () => playAndShow(CAUSE, (playing) => runForEach(playing, victims, operation, input)),
        who,
        fieldRow(
          hazardMenu(all, picked.hazard, (hazard) => keep({ hazard })),
          fields,
        ),
        more,
        submitButton(label, !input || !victims.length),
        afterRoll(CAUSE),
      ),
  );
}
