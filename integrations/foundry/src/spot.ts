// Lets a user choose a spot on the canvas, with the weapon's blast drawn under the pointer.
import { radiiOf } from "./scene/blasts.js";
import { metresPerPixel } from "./scene/metres.js";
import { t, tell } from "./system.js";
import type { Schema } from "./system.js";

/** In the scene's pixels. */
export interface Spot {
  x: number;
  y: number;
}

const OUTLINE = { width: 3, colour: 0xf2b84b, fill: 0.12 };

let choosing: AbortController | undefined;

/** Gives nothing if the user gives up. */
export function chooseSpot(scene: Scene.Implementation, weapon: Schema.SheetWeapon): Promise<Spot | undefined> {
  const radii = radiiOf(weapon).map((metres) => metres / metresPerPixel(scene));
  tell(t("Click the spot to throw at, or press Escape."));
  return followPointer(scene, [scene.grid.size / 8, ...radii]);
}

function followPointer(scene: Scene.Implementation, radii: number[]): Promise<Spot | undefined> {
  choosing?.abort();
  const stop = (choosing = new AbortController());
  const outline = canvas.controls!.addChild(new PIXI.Graphics());
  outline.lineStyle(OUTLINE.width, OUTLINE.colour).beginFill(OUTLINE.colour, OUTLINE.fill);
  for (const radius of radii) outline.drawCircle(0, 0, radius);
  const under = ({ clientX, clientY }: PointerEvent): Spot => {
    const { x, y } = scene.grid.getCenterPoint(canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY }));
    return { x, y };
  };
  return new Promise((resolve) => {
    const finish = (event: Event, spot?: Spot) => {
      // Or Foundry would drop the selection, or open its menu.
      event.stopPropagation();
      resolve(canvas.scene === scene ? spot : undefined);
      stop.abort();
    };
    stop.signal.addEventListener("abort", () => {
      if (!outline.destroyed) outline.destroy();
      resolve(undefined);
    });
    const first = { capture: true, signal: stop.signal };
    const isChoice = (event: PointerEvent) => event.button === 0 && event.target === (canvas.app!.view as unknown);
    addEventListener("pointermove", (event) => outline.destroyed || outline.position.copyFrom(under(event)), first);
    addEventListener("pointerdown", (event) => isChoice(event) && finish(event, under(event)), first);
    addEventListener("keydown", (event) => event.key === "Escape" && finish(event), first);
  });
}
