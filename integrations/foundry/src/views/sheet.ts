// The actor sheet: Foundry's own portrait and name, over the console's sheet.
import { note } from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { refusal } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { characterSheet, sheetAmong } from "../../../../service/wasteland_service/console/shared/sheet/sheet.js";
import { startDrag } from "../dragging.js";
import { changing, characterOf, charactersOf, companyOf } from "../host/characters.js";
import { asCompany } from "../host/company.js";
import { referenceAnswer } from "../host/reference.js";
import { viewOf } from "../host/view.js";
import { gathering } from "../scene/roles.js";
import { tokenOf } from "../selection.js";
import type { Role } from "../storage/card.js";
import { actorAt, storedSheet } from "../storage/character.js";
import { SYSTEM, t } from "../system.js";
import { element } from "../windows/elements.js";
import { jsonEditor } from "./json.js";
import { buttonsFor, draggedFrom, extraAt } from "./sheet-parts.js";
import { withReference } from "./window.js";

/** With what its allies on the scene add. The side and the place are its token's, and are never written on the sheet. */
function figuresOf(actor: Actor.Implementation) {
  const [[role], company] = gathering(actor.pack ? undefined : tokenOf(actor), [actor]);
  const character = { team: role.team, ...characterOf(actor), position: role.position };
  // A sheet's own team comes before its token's side.
  const teamOf = ({ actor: uuid, team }: Role) => charactersOf([actorAt(uuid)]).at(0)?.team ?? team;
  const allies = company.filter((each) => character.team && teamOf(each) === character.team);
  return sheetAmong(character, asCompany(allies, `sheet ${actor.uuid}`).others);
}

/** With no GM or no server, it is the sheet that was last stored, to be read. */
function sheetView(actor: Actor.Implementation, isEditable: boolean): View {
  const [character, others] = [characterOf(actor), companyOf(actor)];
  const [live, reference] = [figuresOf(actor), referenceAnswer()];
  const problem = live.problem ?? (reference.value ? undefined : reference.problem);
  const stored = problem?.passing && storedSheet(actor);
  if (stored && !(live.value && reference.value)) {
    const sheet = characterSheet({ character, others, sheet: stored, readOnly: true });
    return [refusal(problem), note(t("This is the sheet as it was last saved.")), sheet];
  }
  const own = isEditable && {
    change: changing(actor),
    buttons: buttonsFor(actor),
    extra: extraAt(actor, character, live.value),
  };
  return withReference(() =>
    live.value
      ? characterSheet({
          ...{ character, others, sheet: live.value, problem: live.problem, ...own },
          onDrag: actor.pack ? undefined : (subject, event) => startDrag(event, draggedFrom(actor, subject)),
        })
      : [refusal(live.problem), live.problem && !live.problem.passing && own && jsonEditor(actor, character)],
  );
}

export class WastelandSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM, "wr-sheet"],
    position: { width: 760, height: 720 },
    window: { resizable: true },
    // For the name and the portrait, which are Foundry's own.
    form: { submitOnChange: true },
  };

  protected override async _renderHTML(): Promise<HTMLElement> {
    const { actor } = this;
    // One that was made while the GM or the server was away has no bars yet.
    if (this.isEditable && actor.bar("hitPoints").max === null && game.users.activeGM) void actor.edit();
    const portrait = element("img", { src: actor.img ?? "", alt: t("Portrait") });
    Object.assign(portrait.dataset, { edit: "img" }, this.isEditable && { action: "editImage" });
    const name = element("input", {
      type: "text",
      name: "name",
      ariaLabel: t("Name"),
      value: actor.name,
      required: true,
    });
    return element("header", { className: "wr-masthead" }, portrait, name);
  }

  /** The view stays, and with it the focus and the scrolling. It draws itself again. */
  protected override _replaceHTML(masthead: HTMLElement, content: HTMLElement): void {
    const old = content.querySelector(".wr-masthead");
    if (!old)
      content.replaceChildren(
        masthead,
        viewOf(() => this.#view()),
      );
    else if (!old.querySelector("input:focus")) old.replaceWith(masthead);
  }

  /** A player may hand something to a character that is not theirs. The GM refuses any other drop on it. */
  protected override _canDragDrop(): boolean {
    return !this.actor.pack;
  }

  #view(): View {
    const { actor } = this;
    return (
      actor.testUserPermission(game.user, "OBSERVER") &&
      h("div.stack.wr-window", null, sheetView(actor, this.isEditable && !actor.pack))
    );
  }
}
