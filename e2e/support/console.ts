// The types of `window.__SUIKA__`.

export type Mode = "classic" | "tumble";
export type Format = "sprint" | "duel" | "attack";

/** `[x, y, radius]` in units of the tier's radius. */
export type Part = [number, number, number];

export interface Ball {
  tier: number;
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
}

export interface State {
  mode: Mode;
  score: number;
  tick: number;
  over: boolean;
  coins: number;
  held: number;
  next: number;
  aim: number;
  hash: string;
  balls: Ball[];
}

export interface Summary {
  mode: Mode;
  score: number;
  ticks: number;
  drops: number;
  hash: string;
  over: boolean;
  origin: "free" | "owned" | "daily";
}

export interface Match {
  format: Format | "endless";
  phase: "waiting" | "playing" | "over";
  you: number | null;
  winner: number | null;
  sides: { score: number; tick: number; hash: string; over: boolean }[];
}

export interface Suika {
  readonly state: State;
  readonly match: Match | null;
  readonly FRUITS: { tier: number; name: string; label: string; radius: number; points: number; parts: Part[] }[];
  reset(options?: { mode?: Mode; seed?: number | bigint | string; format?: "endless" | "sprint" }): void;
  drop(x?: number): boolean;
  revive(): boolean;
  place(tier: number, x: number, y: number): boolean;
  step(ticks?: number): void;
  render(): void;
  replay(): string | null;
  verify(text: string): Summary;
}

declare global {
  var __SUIKA__: Suika;
}
