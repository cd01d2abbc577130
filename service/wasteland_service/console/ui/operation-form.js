// A form for any operation, played on the characters at the table.

import { everyoneBut } from "../table/chosen.js";
import { problemOf } from "../shared/tasks.js";
import { castOf, fieldsOf, operationNamed, resolve } from "../api/description.js";
import { h, redraw } from "../shared/dom.js";
import { withPart } from "../shared/values.js";
import { nameOf, title, words } from "../shared/words.js";

import { play } from "../table/play.js";
import { store } from "../table/store.js";
import { checkbox, field, folded, form, note, select } from "../shared/controls.js";
import { refusalOf } from "../shared/refusal.js";
import { complaintsOf, schemaFields } from "./schema-form.js";

// The console fills these in itself. Bystanders are everyone else on the map.
const AUTOMATIC = new Set(["askFor", "dice", "rulesVersion", "bystanders"]);
// The service takes one or the other, so filling one in empties the other.
const ALTERNATIVES = [
  ["skill", "skillName"],
  ["attribute", "attributeName"],
  ["days", "kilometers"],
];

export class OperationForm {
  /**
   * @param {string} name
   * @param {Json} draft The first values, with a ref for each character. Its fields are shown unfolded.
   */
  constructor(name, draft) {
    this.operation = operationNamed(name);
    this.draft = draft;
    const { properties, required = [] } = this.operation.input;
    // Where there is a vehicle, `characters` are those whom it names as aboard.
    this.carries = "vehicle" in properties;
    const automatic = [...AUTOMATIC, this.carries && "characters"];
    const names = fieldsOf(name).filter((each) => !automatic.includes(each));
    this.parts = names.filter((each) => castOf(properties[each]));
    const rest = names.filter((each) => !this.parts.includes(each));
    this.leading = [...new Set([...Object.keys(draft), ...required])].filter((each) => rest.includes(each));
    this.further = rest.filter((each) => !this.leading.includes(each));
  }

  /** What the table has settled for the scene. Its obstacles and modifier are for attacks alone. @param {Table} table */
  situation({ situation }) {
    const { name, input } = this.operation;
    if (name.startsWith("astate")) return {};
    const taken = "cover" in input.properties ? Object.keys(situation) : ["lighting", "rules"];
    return Object.fromEntries(
      Object.entries(situation).filter(([each]) => taken.includes(each) && each in input.properties),
    );
  }

  /** The request that a draft stands for. @param {Table} table @param {Json} [draft] */
  input(table, draft = this.draft) {
    const { properties } = this.operation.input;
    const input = { ...this.situation(table), ...draft };
    for (const part of this.parts.filter((each) => draft[each] !== undefined)) {
      const cast = castOf(properties[part]) ?? "characters";
      input[part] = Array.isArray(draft[part])
        ? table[cast].filter(({ ref }) => draft[part].includes(ref))
        : table[cast].find(({ ref }) => ref === draft[part]);
    }
    if (this.carries) {
      const vehicles = [draft.vehicle, draft.firingVehicle];
      const aboard = vehicles.flatMap((each) => [each?.crewRefs, each?.passengerRefs].flat());
      input.characters = table.astateCharacters.filter(({ ref }) => aboard.includes(ref));
    }
    if (properties.bystanders)
      input.bystanders = everyoneBut(table, ...this.parts.flatMap((part) => draft[part]));
    return input;
  }

  /** @param {import("./schema-form.js").Path} path @param {Json} value */
  put(path, value) {
    this.draft = withPart(this.draft, path, value);
    const name = String(path.at(-1));
    const other = ALTERNATIVES.find((pair) => pair.includes(name))?.find((each) => each !== name);
    if (other && value !== undefined) this.draft = withPart(this.draft, path.with(-1, other), undefined);
    redraw();
  }

  /** @param {string} part */
  picker(part) {
    const schema = this.operation.input.properties[part];
    const cast = store.table[castOf(schema) ?? "characters"];
    if (resolve(schema).type !== "array") {
      /** @type {import("../shared/controls.js").Option[]} */
      const options = [
        ["", "—"],
        ...cast.map((each) => /** @type {[string, string]} */ ([each.ref, nameOf(each)])),
      ];
      const present = cast.find(({ ref }) => ref === this.draft[part]);
      return field(
        words(part),
        select(options, present?.ref, (ref) => this.put([part], ref || undefined)),
      );
    }
    /** @type {string[]} */
    const refs = this.draft[part] ?? [];
    return h(
      "fieldset.group",
      { key: part },
      h("legend", null, words(part)),
      h(
        "div.checks",
        null,
        cast.map((each) =>
          checkbox(nameOf(each), refs.includes(each.ref), (on) =>
            this.put([part], on ? [...refs, each.ref] : refs.filter((ref) => ref !== each.ref)),
          ),
        ),
      ),
    );
  }

  /** @param {() => void} done Called once the service has accepted it. @param {View} [preview] Shown above the button. */
  view(done, preview) {
    const { name, description, input: type } = this.operation;
    const cause = `operation ${name}`;
    const editor = { put: this.put.bind(this), complaintAt: complaintsOf(problemOf(cause)) };
    const submit = async () => {
      const { draft } = this;
      const played = await play(cause, async (playing) => {
        const { vehicle } = await playing.run(name, this.input(playing.table, draft));
        // The table has no place for vehicles, so the form carries one from hit to hit.
        if (vehicle) this.put(["vehicle"], vehicle);
      });
      if (played) done();
    };
    return h(
      "div",
      { key: name },
      form(
        submit,
        note(`${description.replaceAll("`", "")}.`),
        this.parts.length > 0 &&
          h(
            "div.fields",
            { key: "parts" },
            this.parts.map((part) => this.picker(part)),
          ),
        this.leading.length > 0 && schemaFields(type, this.leading, this.draft, editor),
        this.further.length > 0 &&
          folded("More options", schemaFields(type, this.further, this.draft, editor)),
        preview,
        h("button.primary", null, title(name)),
        refusalOf(cause),
      ),
    );
  }
}

/**
 * A form that starts from the API's own example, with the table's characters in place of the example's.
 * @param {string} name @param {string[]} refs Whom to offer, in order.
 */
export function exampleForm(name, refs) {
  const { input, example } = operationNamed(name);
  // An example's distance would overrule the map's.
  const dropped = [...AUTOMATIC, "seed", "cover" in input.properties && "distance"];
  const draft = Object.fromEntries(Object.entries(example).filter(([each]) => !dropped.includes(each)));
  const offered = [...refs];
  for (const [part, schema] of Object.entries(input.properties)) {
    if (castOf(schema) && part in draft)
      draft[part] = Array.isArray(draft[part]) ? offered.splice(0) : offered.shift();
  }
  return new OperationForm(name, draft);
}
