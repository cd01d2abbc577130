// Keeps a draft of the player's picks. The server judges it after each one, and nothing is stored until Confirm.
import { askGM } from "../relay.js";
import { attempt, reasonOf } from "../system.js";
import type { Result, Schema } from "../system.js";
import { button, checkbox, field, h, numberInput, problem, section, select, stepper, textInput } from "./dom.js";
import { WastelandWindow } from "./window.js";

type Pick = Schema.SkillSpendingInput | Schema.PerkPickInput;

export class LevelUpDialog extends WastelandWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["wr-level-up"],
    window: { title: "Level up", resizable: true },
    position: { width: 700, height: 680 },
  };

  #actor: Actor.Implementation;
  #experienceGained = 0;
  #picks: Pick[] = [];
  #showBarred = false;

  constructor(actor: Actor.Implementation) {
    super();
    this.#actor = actor;
  }

  get #draft() {
    const spent = new Map<Schema.Skill, number>();
    for (const pick of this.#picks)
      if ("skill" in pick) spent.set(pick.skill, (spent.get(pick.skill) ?? 0) + pick.points);
    return {
      experienceGained: this.#experienceGained,
      skillPoints: [...spent].map(([skill, points]) => ({ skill, points })),
      perks: this.#picks.filter((pick) => "perk" in pick),
    };
  }

  #set(picks: Pick[]): void {
    this.#picks = picks;
    this.refresh();
  }

  protected async draw(): Promise<HTMLElement> {
    const [actor, draft] = [this.#actor.uuid, this.#draft];
    const options = await askGM("levelUpOptions", { actor, draft }).catch(reasonOf);
    const known = typeof options !== "string";
    const gain = (value: number | null) => {
      this.#experienceGained = value ?? 0;
      this.refresh();
    };
    const confirm = async () =>
      (await attempt(askGM("act", { actor, action: "levelUp", options: draft }))) && this.close();
    const tile = (label: string, value: number | null) =>
      h("div.tile", {}, h("b", {}, value ?? "–"), h("span", {}, label));
    return h(
      "div.body",
      {},
      h(
        "div.heading",
        {},
        h("strong", {}, this.#actor.name),
        field("Experience gained", numberInput("Experience gained", draft.experienceGained, gain, { min: 0 })),
      ),
      known
        ? [
            h(
              "div.tiles",
              {},
              tile("Level", options.level),
              tile("XP to next", options.experienceToNext),
              tile("Skill points", options.unspentSkillPoints),
              tile("Perk slots", options.perkSlots),
            ),
            h("div.columns", {}, this.#skills(options), this.#perks(options)),
          ]
        : problem(
            options,
            button("Try again", () => this.refresh()),
          ),
      h(
        "div.controls",
        {},
        stepper("Take back last pick", () => this.#set(this.#picks.slice(0, -1)), { disabled: !this.#picks.length }),
        button("Confirm", confirm, { disabled: !known, "data-confirm": true }),
      ),
    );
  }

  #skills({ skills }: Result<"levelUpOptions">): HTMLElement {
    const rows = skills.map(({ skill, name, value, tagged, nextCost, nextValue, affordable }) => {
      const last = this.#picks.findLastIndex((pick) => "skill" in pick && pick.skill === skill);
      const lower = () => this.#set(this.#picks.filter((_, index) => index !== last));
      const raise = () => this.#set([...this.#picks, { skill, points: nextCost! }]);
      return h(
        "div.row",
        { "data-picked": last >= 0 },
        h("span.grow", {}, name, tagged && " ★"),
        h("b", {}, value),
        stepper("−", lower, { "aria-label": `Lower ${name}`, disabled: last < 0 }),
        stepper("+", raise, {
          "aria-label": `Raise ${name}`,
          disabled: !affordable,
          title: nextCost && `To ${nextValue}, for ${nextCost}`,
        }),
      );
    });
    return section("Skills", h("div.scroll", { tabindex: 0 }, rows));
  }

  #perks({ perks }: Result<"levelUpOptions">): HTMLElement {
    const picked = new Set(this.#draft.perks.map(({ perk }) => perk));
    const shown = perks.filter(({ perk, available }) => available || picked.has(perk) || this.#showBarred);
    const toggle = (checked: boolean) => {
      this.#showBarred = checked;
      this.refresh();
    };
    return section(
      "Perks",
      h("label.row", {}, checkbox("Show barred perks", this.#showBarred, toggle), "Show barred perks"),
      h(
        "div.scroll",
        { tabindex: 0 },
        shown.map((perk) => this.#perk(perk, picked.has(perk.perk))),
      ),
    );
  }

  #perk(
    { perk, name, text, available, unmet, choices, choiceRequired, ...option }: Schema.PerkOption,
    picked: boolean,
  ): HTMLElement {
    let choice = choiceRequired ? choices.at(0) : undefined;
    const choose = (value: string | null) => (choice = value || undefined);
    const label = `Choice for ${name}`;
    const free = option.choice === "WEAPON" || !choices.length;
    const chooser = free
      ? textInput(label, choice, choose, { placeholder: `Which ${option.choice?.toLowerCase()}?` })
      : select(label, choiceRequired ? choices : [["", "None"], ...choices], choice ?? "", choose);
    return h(
      "div.entry",
      { "data-picked": picked },
      h(
        "div.row",
        {},
        h("strong.grow", {}, name, picked && " ✓"),
        available && option.choice && chooser,
        available &&
          button("Take", () => this.#set([...this.#picks, { perk, choice }]), { "aria-label": `Take ${name}` }),
      ),
      h("p.note", {}, text),
      !picked && unmet.length > 0 && h("p.barred", {}, unmet.map((requirement) => requirement.text).join("; ")),
    );
  }
}
