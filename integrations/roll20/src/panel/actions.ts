// Healing, chems, poison and checks.
import {
  checkForm,
  opposedCheckForm,
} from "../../../../service/wasteland_service/console/shared/actions/check.js";
import { chemForm } from "../../../../service/wasteland_service/console/shared/actions/chem.js";
import {
  fieldRow,
  menuField,
  numberField,
  oneOf,
  submitButton,
} from "../../../../service/wasteland_service/console/shared/actions/fields.js";
import { healForm } from "../../../../service/wasteland_service/console/shared/actions/heal.js";
import { form, note } from "../../../../service/wasteland_service/console/shared/controls.js";
import { draft } from "../../../../service/wasteland_service/console/shared/drafts.js";
import { t, tc } from "../../../../service/wasteland_service/console/shared/language.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { choicesOf } from "../../../../service/wasteland_service/console/shared/words.js";
import { play, titleOf } from "../play.js";
import type { Play } from "../play.js";
import { formProps, ownDiceSwitch } from "./parts.js";
import type { Seat } from "./parts.js";

export function aidTab(seat: Seat): View {
  // Left to itself, a form would pick whoever is worst hurt, who may be a foe.
  const patient = seat.character.ref;
  return oneOf("aid", [
    ["heal", t("Healing"), () => healForm({ ...formProps(seat, "heal", t("Healing")), patient })],
    ["chem", t("Chem"), () => chemForm({ ...formProps(seat, "chem", t("Chem")), patient })],
    ["poison", t("Poison"), () => poisonForm(seat)],
  ]);
}

export function checkTab(seat: Seat): View {
  // The panel holds foes too, who are no company.
  const others = seat.others.filter(({ team }) => team && team === seat.character.team);
  const opposed = () =>
    opposedCheckForm({ ...formProps(seat, "opposed", t("Opposed check")), others, opponents: seat.others });
  return oneOf("check", [
    ["single", tc("check", "Single"), () => checkForm({ ...formProps(seat, "check", t("Check")), others })],
    ["opposed", tc("check", "Opposed"), opposed],
  ]);
}

function poisonForm({ settings, character }: Seat): View {
  const key = `poison/${character.ref}`;
  const [{ kind, points, antidote, rounds }, keep] = draft(key, { kind: "ORDINARY" } as {
    kind: Schema.PoisonKind;
    points?: number;
    antidote?: Schema.Antidote;
    rounds?: number;
  });
  async function tick(playing: Play) {
    const dose = points ? { kind, points } : undefined;
    const input = { character: playing.character(character.ref), rounds, dose, antidote };
    await playing.run("poisonTick", input, titleOf(character, t("Poison")));
  }
  return form(
    // Cleared, so that the next rounds do not bring the dose again.
    () => play(key, tick, () => keep({ points: undefined, antidote: undefined })),
    fieldRow(
      numberField(t("New dose (points)"), points ?? null, (typed) => keep({ points: typed ?? undefined }), {
        placeholder: t("none"),
      }),
      menuField(t("Kind of poison"), choicesOf("PoisonKind"), kind, (picked) => keep({ kind: picked })),
      menuField(t("Antidote"), [["", t("No antidote")], ...choicesOf("Antidote")], antidote, (picked) =>
        keep({ antidote: picked || undefined }),
      ),
      numberField(t("Rounds that pass"), rounds ?? null, (typed) => keep({ rounds: typed ?? undefined }), {
        placeholder: 1,
      }),
    ),
    note(t("In a fight, End turn already runs a round of poison. To give only a dose, let 0 rounds pass.")),
    submitButton(t("Run the poison")),
    refusalOf(key),
    ownDiceSwitch(settings),
  );
}
