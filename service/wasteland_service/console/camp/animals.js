// Calming a wild animal, or making a pet of it.

import { isAnimal } from "../fight/sides.js";
import {
  fieldRow,
  firstOf,
  isRefused,
  menuField,
  modifierField,
  numberField,
  submitButton,
  whoField,
} from "../shared/actions/fields.js";
import { chanceIn, oddsView, rehearse } from "../shared/actions/odds.js";
import { checkbox, form } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { nameOf } from "../shared/words.js";
import { characterAt, replacing } from "../table/characters.js";
import { everyoneAlive } from "./party.js";
import { nobodyElse, playAndShow } from "./screen.js";

/** @import { Typed } from "../shared/actions/fields.js" */
/** @import { Scene } from "./checks.js" */

const PURPOSE = "animal-training";

/** @param {Scene} scene */
export function animalForm({ key, cause, character, opponents, inCombat, before, after }) {
  const [picked, keep] = draft(key, {
    animal: "",
    goal: /** @type {Schema.TrainingGoal} */ ("CALM"),
    rescued: false,
    dc: /** @type {Typed} */ (null),
    modifier: /** @type {Typed} */ (null),
  });
  const animals = opponents.filter(isAnimal);
  const animal =
    firstOf(animals, picked.animal) ?? animals.find(({ team }) => team !== character.team) ?? animals[0];
  if (!animal) return [fieldRow(before), nobodyElse(t("There is no animal at the table."))];
  const { goal } = picked;
  const isTaming = goal === "TAME";
  const pet = firstOf(everyoneAlive(), character.pet);
  /** A pet that has died or left makes room for another. @param {Character} trainer */
  const freed = (trainer) => (isTaming && !pet ? { ...trainer, pet: undefined } : trainer);
  const input = {
    character: freed(character),
    animal,
    goal,
    rescued: isTaming ? picked.rescued : undefined,
    dc: picked.dc ?? undefined,
    modifier: picked.modifier ?? undefined,
    inCombat,
  };
  const rehearsal = rehearse("trainAnimal", input, key, PURPOSE);
  const values = { name: nameOf(animal) };
  /** @param {import("../table/play.js").Play} playing */
  function train(playing) {
    const { table } = playing;
    table.characters = replacing(table.characters, freed(characterAt(table, character.ref)));
    return playing.perform({ operation: "trainAnimal", input });
  }
  function submit() {
    // It stays on show once it has joined the party, so that the next click cannot land on another.
    keep({ animal: animal.ref });
    return playAndShow(cause, train);
  }
  return form(
    submit,
    fieldRow(
      before,
      whoField(t("Animal"), animals, animal, (ref) => keep({ animal: ref })),
      menuField(
        t("What is tried"),
        [
          ["CALM", t("Calm it")],
          ["TAME", t("Tame it")],
        ],
        goal,
        (value) => keep({ goal: value }),
      ),
      numberField(t("DC to beat"), picked.dc, (dc) => keep({ dc }), { placeholder: t("As in the book") }),
      modifierField(picked.modifier, keep),
    ),
    isTaming &&
      checkbox(
        t("{name} saved it from dying of wounds that others dealt", { name: nameOf(character) }),
        picked.rescued,
        (rescued) => keep({ rescued }),
      ),
    isTaming && pet
      ? h(
          "p.warning",
          null,
          t("{name} already has a pet: {pet}.", { name: nameOf(character), pet: nameOf(pet) }),
        )
      : oddsView(chanceIn(rehearsal, character, PURPOSE, `${key} odds`)),
    submitButton(isTaming ? t("Tame {name}", values) : t("Calm {name}", values), isRefused(rehearsal)),
    after,
  );
}
