// Straight lines on the map.
import type { Point } from "./metres.js";

export interface Line {
  from: Point;
  to: Point;
}

function side({ from, to }: Line, { x, y }: Point): number {
  return Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
}

/** To touch is to cross, but to run along is not. */
export function crosses(one: Line, other: Line): boolean {
  return side(one, other.from) !== side(one, other.to) && side(other, one.from) !== side(other, one.to);
}

export function along({ from, to }: Line, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function metresFrom(line: Line, { x, y }: Point): number {
  const [dx, dy] = [line.to.x - line.from.x, line.to.y - line.from.y];
  const share = ((x - line.from.x) * dx + (y - line.from.y) * dy) / (dx * dx + dy * dy) || 0;
  const nearest = along(line, Math.min(1, Math.max(0, share)));
  return Math.hypot(nearest.x - x, nearest.y - y);
}

/** The part of a line, if any, that is within `reach` of `centre` along both axes. */
export function clipped(line: Line, centre: Point, reach: number): Line | undefined {
  let [first, last] = [0, 1];
  for (const axis of ["x", "y"] as const) {
    const [start, run] = [line.from[axis] - centre[axis], line.to[axis] - line.from[axis]];
    if (!run && Math.abs(start) > reach) return undefined;
    if (!run) continue;
    const edges = [(-reach - start) / run, (reach - start) / run];
    [first, last] = [Math.max(first, Math.min(...edges)), Math.min(last, Math.max(...edges))];
  }
  if (first >= last) return undefined;
  return { from: first > 0 ? along(line, first) : line.from, to: last < 1 ? along(line, last) : line.to };
}
