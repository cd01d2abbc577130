// The chat command by which the userscript tells the Mod. The two are installed apart, so it may only gain fields.

export interface Bars {
  token: string;
  hitPoints: number;
  maxHitPoints: number;
  actionPoints: number;
  maxActionPoints: number;
}

export interface BarsUpdate {
  /** Differs for each update, so that a repeat can be told. */
  id: string;
  bars: Bars[];
}

export const BARS_COMMAND = "!wasteland-bars ";

/** Percent-encoding leaves no bracket, brace, `#`, `@` or space for the chat to act on. */
export function writeBars(update: BarsUpdate): string {
  return BARS_COMMAND + encodeURIComponent(JSON.stringify(update));
}

/** Any player can type the command, so nothing in it is trusted. */
export function readBars(command: string): BarsUpdate | undefined {
  try {
    const update = JSON.parse(decodeURIComponent(command.slice(BARS_COMMAND.length))) as BarsUpdate;
    return typeof update.id === "string" && update.id.length <= 64 && update.bars.every(isBars)
      ? update
      : undefined;
  } catch {
    return undefined;
  }
}

function isBars(bars: Bars): boolean {
  const figures = [bars.hitPoints, bars.maxHitPoints, bars.actionPoints, bars.maxActionPoints];
  return typeof bars.token === "string" && bars.token.trim() !== "" && figures.every(Number.isSafeInteger);
}
