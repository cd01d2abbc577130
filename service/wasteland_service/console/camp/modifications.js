// The modifications that a weapon will take, and what each asks of the GM.

import { menuField, numberField, pickList } from "../shared/actions/fields.js";
import { rehearse } from "../shared/actions/odds.js";
import { checkbox, note } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { rowsOf } from "../shared/reference.js";
import { refusal } from "../shared/refusal.js";
import { dotted, gearFacts } from "../shared/sheet/gear-facts.js";
import { choicesOf, nameOf } from "../shared/words.js";

/** @import { Typed } from "../shared/actions/fields.js" */
/** @import { Piece } from "./repair.js" */

const UNFIT = ["does-not-fit", "already-fitted"];
const HUGE_MAGAZINE = 1_000_000;

/** Only the service knows what fits, so each is tried on a copy of the weapon, all in one request. @param {Piece} piece */
function thatFit({ id, thing, catalogId, place }) {
  const rows = rowsOf("modifications");
  const weapon = place === "INVENTORY" ? { catalogId, ...thing.weapon } : thing;
  const { value, problem } = rehearse(
    "batch",
    {
      characters: rows.map((row) => ({ ref: row.catalogId, weapon })),
      steps: rows.map((row) => ({
        modifyWeapon: {
          character: row.catalogId,
          item: { place: "MAIN" },
          modification: row.catalogId,
          dc: 0,
          dose: row.carriesDose ? { kind: "POISON", points: 1 } : undefined,
          magazine: row.enlargesMagazine ? HUGE_MAGAZINE : undefined,
        },
      })),
      skipRefused: true,
    },
    `camp/repair fits ${id}`,
  );
  return {
    rows: value && rows.filter((_, step) => !UNFIT.includes(value.steps[step]?.refusal?.cause ?? "")),
    problem,
  };
}

/** The list to pick from, and the `job` of fitting what is picked. @param {Piece} piece */
export function fittingFor(piece) {
  const [picked, keep] = draft(`camp/repair/fitting/${piece.id}`, {
    modification: "",
    kind: /** @type {Schema.DoseKind} */ ("POISON"),
    points: /** @type {Typed} */ (3),
    magazine: /** @type {Typed} */ (null),
    specialist: false,
  });
  const { owner } = piece;
  const { rows, problem } = thatFit(piece);
  if (!rows?.length)
    return { about: [refusal(problem), rows && note(t("No modification fits this weapon."))] };
  /** A gun's part is a thing that its owner must have. @param {Row<"modifications">} each */
  const lacks = (each) =>
    each.kind === "GUN" && owner.inventory?.every(({ catalogId }) => catalogId !== each.catalogId);
  const row = picked.modification
    ? rows.find(({ catalogId }) => catalogId === picked.modification)
    : (rows.find((each) => !lacks(each)) ?? rows[0]);
  const about = [
    refusal(problem),
    h("h3", null, t("What to fit")),
    pickList(
      t("What to fit"),
      rows.map((each) => ({
        value: each.catalogId,
        label: each.name,
        facts: dotted([gearFacts(each, "modifications"), lacks(each) && t("not carried")]),
      })),
      row?.catalogId ?? "",
      (modification) => keep({ modification }),
    ),
    row &&
      lacks(row) &&
      h(
        "a",
        { href: `#camp/shop/${encodeURIComponent(owner.ref)}` },
        t("Take {name} shopping for the part", { name: nameOf(owner) }),
      ),
  ];
  if (!row) return { about };
  const { kind, points, magazine } = picked;
  const specialist = row.kind === "MELEE" && picked.specialist;
  const isReady = (!row.carriesDose || points) && (!row.enlargesMagazine || magazine);
  const job = {
    input: isReady && {
      modification: row.catalogId,
      dose: row.carriesDose ? { kind, points } : undefined,
      magazine: row.enlargesMagazine ? magazine : undefined,
      specialist,
    },
    needsDc: !row.dc && !specialist,
    begun: () => keep({ modification: row.catalogId }),
    fields: [
      row.carriesDose && [
        menuField(t("Toxin"), choicesOf("DoseKind"), kind, (value) => keep({ kind: value })),
        numberField(t("Points"), points, (typed) => keep({ points: typed }), { min: 1 }),
      ],
      row.enlargesMagazine &&
        numberField(t("Shots that it holds"), magazine, (typed) => keep({ magazine: typed }), { min: 1 }),
      row.kind === "MELEE" &&
        checkbox(t("A specialist does it"), specialist, (checked) => keep({ specialist: checked })),
    ],
  };
  return { about, job };
}
