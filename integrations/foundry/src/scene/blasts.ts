// The template of the last blast: a measured template for each ring in v13, and a region in v14, which has none.
import { SYSTEM, t } from "../system.js";
import type { Schema } from "../system.js";
import { inPixels, metresPerPixel, metresPerUnit } from "./metres.js";
import type { Point } from "./metres.js";

/** In metres. With no `at`, it only takes the last one away. */
export interface Blast {
  scene: string;
  at?: Point & { floor?: string; radii: number[] };
}

const COLOUR = "#f2b84b";

export function radiiOf({ figures }: Schema.SheetWeapon): number[] {
  return figures.blast.map(({ radius }) => radius).filter((radius) => radius > 0);
}

/** Whether the server's `throw` can send this attack at the ground. */
export function reachesSpots({ figures }: Schema.SheetWeapon, { operation }: Schema.SheetAttack): boolean {
  return operation === "throw" || (operation === "attack" && !figures.melee && figures.blast.length > 0);
}

export async function showBlast({ scene: id, at }: Blast): Promise<void> {
  const scene = game.scenes.get(id);
  if (!scene) return;
  const hasTemplates = game.release.generation < 14;
  const kind = hasTemplates ? "MeasuredTemplate" : "Region";
  const shown: { id: string | null; flags: object }[] = (hasTemplates ? scene.templates : scene.regions).contents;
  const old = shown.filter(({ flags }) => SYSTEM in flags).map((each) => each.id!);
  if (old.length) await scene.deleteEmbeddedDocuments(kind, old);
  if (!at?.radii.length) return;
  const scale = metresPerPixel(scene);
  const centre = inPixels(at, scale);
  const template = (metres: number) => ({
    t: "circle",
    ...centre,
    distance: metres / metresPerUnit(scene),
    fillColor: COLOUR,
  });
  const region = (metres: number) => ({
    name: t("Blast, {metres} m", { metres }),
    color: COLOUR,
    shapes: [{ type: "circle", ...centre, radius: metres / scale }],
    levels: at.floor ? [at.floor] : [],
    visibility: CONST.REGION_VISIBILITY.ALWAYS,
  });
  const flags = { [SYSTEM]: { blast: true } };
  const rings = at.radii.map((metres) => ({ ...(hasTemplates ? template : region)(metres), flags }));
  // The types know only v13's regions.
  await scene.createEmbeddedDocuments(kind, rings as never);
}
