// New characters: built by the rules, from the bestiary, or blank. None of it is posted, as foes may be a secret.
import { numberField, oneOf } from "../../../../service/wasteland_service/console/shared/actions/fields.js";
import { creaturePicker } from "../../../../service/wasteland_service/console/shared/bestiary/picker.js";
import {
  builder,
  buildOf,
  dropBuild,
} from "../../../../service/wasteland_service/console/shared/builder/builder.js";
import { button, form, note } from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { draft } from "../../../../service/wasteland_service/console/shared/drafts.js";
import { listing, t, tc } from "../../../../service/wasteland_service/console/shared/language.js";
import { seating, withGunsLoaded } from "../../../../service/wasteland_service/console/shared/newcomers.js";
import { Problem } from "../../../../service/wasteland_service/console/shared/problem.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { nameOf } from "../../../../service/wasteland_service/console/shared/words.js";
import { play } from "../play.js";
import type { Play } from "../play.js";
import type { Settings } from "../store.js";
import { goTo, ownDiceSwitch } from "./parts.js";

const BUILD = "build";

type Newcomers = Schema.CharacterInput[];

/** Seat newcomers. `then` is given the first one's ref. */
function add(
  cause: string,
  make: (playing: Play) => Newcomers | Promise<Newcomers>,
  then?: (ref: string) => void,
) {
  let seated: Character[];
  async function seat(playing: Play) {
    const present = playing.entries.map(({ character }) => character);
    seated = seating(present, await make(playing)).slice(present.length);
    playing.entries = [...playing.entries, ...seated.map((character) => ({ character }))];
    return t("Added {names}.", { names: listing(seated.map(nameOf)) });
  }
  return play(cause, seat, () => then?.(seated[0].ref));
}

const examples = (): Newcomers => [
  {
    name: t("Ian"),
    skills: [{ skill: "SMALL_GUNS", value: 80 }],
    weapon: { catalogId: "10mm-smg", loaded: 30 },
  },
  {
    name: t("Raider"),
    armor: { catalogId: "leather-jacket" },
    weapon: { catalogId: "frag-grenade", quantity: 3 },
  },
];

export const nobodyYet = (): View => [
  h(
    "p",
    null,
    t("Nobody is here yet. Make a character under Add, import some under Setup, or try these two."),
  ),
  button(t("Add Ian and a raider"), () => add("examples", examples), { class: "primary" }),
  refusalOf("examples"),
];

export const addTab = (settings: Settings): View =>
  oneOf("add", [
    [
      "build",
      tc("a character", "Build"),
      () => builder({ key: BUILD, onFinish: finish, footer: refusalOf(BUILD) }),
    ],
    [
      "creature",
      t("Bestiary"),
      () => creaturePicker({ key: "bestiary", actions: (row) => bandForm(row, settings) }),
    ],
    ["blank", tc("a character", "Blank"), blankForm],
  ]);

function finish() {
  async function create(playing: Play) {
    // Read now and not at the click: a later try must take any edits since, and must not make a twin.
    const build = buildOf(BUILD);
    if (!build) throw new Problem(t("That character has already been finished, or discarded."));
    return [await withGunsLoaded((await playing.run("createCharacter", build)).character)];
  }
  return add(BUILD, create, (ref) => {
    dropBuild(BUILD);
    goTo({ tab: "sheet", ref });
  });
}

function bandForm({ creature, numberAppearing }: Row<"creatures">, settings: Settings): View {
  const cause = `band/${creature}`;
  const [{ count }, keep] = draft("band", { count: 1 as number | null });
  async function spawn(playing: Play) {
    // They are numbered on from those of their kind who are here.
    const bystanders = playing.entries.flatMap(({ character }) =>
      character.creature === creature ? { name: character.name } : [],
    );
    return (await playing.run("spawn", { creature, count: count ?? undefined, bystanders })).characters;
  }
  return form(
    () => add(cause, spawn),
    h(
      "div.row.foot.grow",
      null,
      numberField(t("How many"), count, (typed) => keep({ count: typed }), {
        min: 1,
        placeholder: numberAppearing,
      }),
      h("button.strong", null, t("Add to the panel")),
    ),
    numberAppearing.includes("d") && note(t("With no number, {dice} appear.", { dice: numberAppearing })),
    count === null && ownDiceSwitch(settings),
    refusalOf(cause),
  );
}

function blankForm(): View {
  const open = (ref: string) => goTo({ tab: "sheet", ref });
  return [
    note(t("For a character who is already on paper: copy its figures on to an empty sheet.")),
    button(t("Add a blank sheet"), () => add("blank", () => [{}], open), { class: "primary" }),
    refusalOf("blank"),
  ];
}
