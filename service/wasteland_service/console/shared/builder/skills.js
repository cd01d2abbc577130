// The skills that a new character knows, and those that it tags.

import { checkbox, note, tag } from "../controls.js";
import { h } from "../dom.js";
import { listing, t } from "../language.js";
import { rowOf } from "../reference.js";
import { term } from "../words.js";
import { notNaming, withEntry } from "./build.js";
import { barredBy } from "./options.js";
import { questionsAbout } from "./traits.js";

/** @import { Work } from "./build.js" */

/** @param {Schema.Skill} skill */
function sourcesOf(skill) {
  const weights = Object.entries(rowOf("skills", skill)?.weights ?? {}).filter(([, weight]) => weight);
  const names = weights
    .toSorted(([, one], [, other]) => other - one)
    .map(([attribute]) => term("Attribute", attribute));
  return t("From {attributes}", { attributes: listing(names) });
}

/** @param {Work} work */
export function skillsStep(work) {
  const { build, options, edit } = work;
  /** @param {Schema.StartingSkillOption} option */
  function line({ skill, name, value, freeTag, canTag, reasons }) {
    const place = build.skills.findIndex((each) => each.skill === skill);
    const [isKnown, isTagged] = [place >= 0, Boolean(build.skills[place]?.tagged)];
    const isBarred = !isKnown && reasons.length > 0;
    /** @param {boolean} tagged */
    const learn = (tagged) =>
      edit({
        skills: isKnown ? withEntry(build.skills, place, { tagged }) : [...build.skills, { skill, tagged }],
      });
    const forget = () => edit({ skills: build.skills.toSpliced(place, 1), ...notNaming(build, skill) });
    return h(
      "li.builder-offer.builder-skill",
      { key: skill, class: isKnown ? "taken" : isBarred && "barred" },
      h(
        "div.row",
        null,
        checkbox(name, isKnown, () => (isKnown ? forget() : learn(false)), { disabled: isBarred }),
        h("b.number", null, value),
        freeTag
          ? tag(t("Free tag"), "good")
          : checkbox(t("Tag"), isTagged, learn, {
              disabled: !isTagged && !canTag,
              "aria-label": t("Tag {name}", { name }),
            }),
      ),
      isBarred ? barredBy(reasons) : note(sourcesOf(skill)),
    );
  }
  return [
    note(t("Tick the skills that the character knows, and tag those that it is best at.")),
    h("ul.builder-offers", null, options.skills.map(line)),
    questionsAbout(work, "SKILL"),
  ];
}
