// Chooses an attack and shows its odds. The roll cannot be made until they are on screen.
import type { AttackRequest } from "../gm/attacks.js";
import { askGM } from "../relay.js";
import { reachesSpots } from "../scene/blasts.js";
import { chooseSpot } from "../spot.js";
import type { Spot } from "../spot.js";
import type { AttackOperation } from "../storage/card.js";
import { switches } from "../switches.js";
import { Declined, attempt, t, warn } from "../system.js";
import type { Schema } from "../system.js";
import { button, checkbox, field, h, numberInput, problem, select, words } from "./dom.js";
import { oddsPanel } from "./odds.js";
import { WastelandWindow } from "./window.js";

type Piece = TokenDocument.Implementation;

const AIMS = [["TORSO", "None"], "LEGS", "GROIN", "ARMS", "HEAD"] as const;
const LIGHTING = ["FULL", "OVERCAST", "DIM", "DARK", "PITCH_BLACK", "FULL_MOON", "HALF_MOON", "QUARTER_MOON"] as const;

export function attackLabel({ figures }: Schema.SheetWeapon, attack: Schema.SheetAttack): string {
  const label = attack.name.includes(figures.name) ? attack.name : `${figures.name}: ${attack.name}`;
  return attack.fromMount ? `${label}, from the mount` : label;
}

export function openAttack(attacker: Piece | undefined, label?: string): void {
  const targets = [...game.user.targets];
  if (!attacker?.actor) warn("Select one token to attack with.");
  else if (targets.length !== 1) warn("Target one token: point at it and press T.");
  else void new AttackDialog(attacker, targets[0].document, label).render({ force: true });
}

export async function openThrow(attacker: Piece | undefined): Promise<void> {
  if (!attacker?.actor) throw new Declined(t("Select one token to attack with."));
  const spot = await chooseSpot(attacker);
  if (spot) await new AttackDialog(attacker, spot).render({ force: true });
}

class AttackDialog extends WastelandWindow {
  static override DEFAULT_OPTIONS = { classes: ["wr-attack"], window: { title: "Attack" }, position: { width: 440 } };

  #choices = {
    label: "",
    aim: "TORSO" as Schema.Aim,
    lighting: "FULL" as Schema.Lighting,
    full: 0,
    half: 0,
    modifier: 0,
    catches: false,
  };
  #attacker: Piece;
  #target: Piece | Spot;

  constructor(attacker: Piece, target: Piece | Spot, label = "") {
    super();
    this.#attacker = attacker;
    this.#target = target;
    this.#choices.label = label;
  }

  get #token(): Piece | undefined {
    return this.#target instanceof TokenDocument ? this.#target : undefined;
  }

  protected async draw(): Promise<HTMLElement> {
    const { sheet } = await askGM("sheet", { actor: this.#attacker.actor?.uuid ?? "" });
    const ready = sheet.weapons.filter((weapon) => weapon.ready);
    const usable = (weapon: Schema.SheetWeapon) =>
      weapon.attacks.filter((attack) => this.#token || reachesSpots(weapon, attack));
    const attacks = new Map(
      ready.flatMap((weapon) => usable(weapon).map((attack) => [attackLabel(weapon, attack), attack] as const)),
    );
    const [labels, wanted] = [[...attacks.keys()], this.#choices.label];
    // A macro may name only the weapon.
    const label = attacks.has(wanted) ? wanted : (labels.find((each) => each.startsWith(wanted)) ?? labels[0]);
    const attack = attacks.get(label);
    if (!attack) throw new Declined(sheet.state.refusal?.detail ?? `${sheet.name} has nothing to attack with.`);
    const request = this.#request(label, attack);
    const odds = await askGM("odds", request).catch((error: Declined) => error.message);
    const known = typeof odds !== "string";
    // A server of the first release has no `affordable`, and refuses the odds instead.
    const barred = known ? odds.affordable === false && "There are too few AP left for this." : odds;
    const roll = async () => (await attempt(askGM("attack", request))) && this.close();
    return h(
      "div.body",
      {},
      h(
        "div.heading",
        {},
        h("strong", {}, `${this.#attacker.name} → ${this.#token?.name ?? t("a spot")}`),
        known && h("span.badge", {}, `${odds.distance} m`),
      ),
      this.#form(labels, label, attack),
      known && oddsPanel(odds),
      barred &&
        problem(
          barred,
          button("Try again", () => this.refresh()),
        ),
      button(known ? `Roll for ${odds.actionPointCost} AP` : "Roll", roll, {
        disabled: !!barred,
        "data-confirm": true,
      }),
    );
  }

  #request(label: string, attack: Schema.SheetAttack): AttackRequest {
    const { aim, lighting, full, half, modifier, catches } = this.#choices;
    const aimed = this.#token && attack.canAim && aim !== "TORSO";
    return {
      attacker: this.#attacker.uuid,
      target: this.#token?.uuid ?? (this.#target as Spot),
      title: aimed ? `${label}, at the ${words(aim).toLowerCase()}` : label,
      operation: attack.operation as AttackOperation,
      options: {
        lighting,
        modifier,
        cover: { full, half },
        ...(aimed && { aim }),
        ...(attack.technique && { technique: attack.technique }),
        ...(attack.naturalAttack && { naturalAttack: attack.naturalAttack }),
        ...(attack.bothHands && { bothHands: true }),
        ...(attack.fromMount && { fromMount: true }),
        ...(attack.techniques && { techniques: attack.techniques }),
        ...(attack.operation === "throw" && catches && { catcher: this.#token?.actor?.uuid }),
      },
    };
  }

  #form(labels: string[], label: string, attack: Schema.SheetAttack): HTMLElement {
    const choices = this.#choices;
    const rules = switches();
    const choose = (chosen: Partial<typeof choices>) => {
      Object.assign(choices, chosen);
      this.refresh();
    };
    const count = (name: string, key: "full" | "half" | "modifier", min?: number) =>
      field(
        name,
        numberInput(name, choices[key], (value) => choose({ [key]: value ?? 0 }), { min }),
      );
    return h(
      "div.form",
      {},
      h(
        "div.wide",
        {},
        field(
          "Attack",
          select(
            "Attack",
            labels.map((each) => [each, each] as const),
            label,
            (value) => choose({ label: value }),
          ),
        ),
      ),
      this.#token && attack.canAim
        ? field(
            "Aim",
            select<Schema.Aim>("Aim", AIMS, choices.aim, (aim) => choose({ aim })),
          )
        : h("span", {}),
      rules.lighting &&
        field(
          "Light",
          select<Schema.Lighting>("Light", LIGHTING, choices.lighting, (lighting) => choose({ lighting })),
        ),
      count("Modifier", "modifier"),
      rules.cover && count("Full cover", "full", 0),
      rules.halfCover && count("Half cover", "half", 0),
      attack.operation === "throw" &&
        this.#token &&
        field(
          "Target catches",
          checkbox("Target catches", choices.catches, (catches) => choose({ catches })),
        ),
    );
  }
}
