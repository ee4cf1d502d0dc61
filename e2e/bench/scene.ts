// What an engine is given and what it gives back. The scenes themselves are in `xtask/bench`.

/** `[x, y, radius]` in px. */
export type Circle = [number, number, number];

export interface Scene {
  name: string;
  seed: number;
  gravity: number;
  friction: number;
  bounce: number;
  left: number;
  right: number;
  floor: number;
  pieces: { x: number; y: number; circles: Circle[] }[];
}

/** Where a piece's own origin is, in px, and how it has turned. */
export interface Pose {
  x: number;
  y: number;
  cos: number;
  sin: number;
}

export interface Simulation {
  /** Advances by 1/60 s. */
  step(): void;
  poses(): Pose[];
  free(): void;
}

export interface Engine {
  name: string;
  start(scene: Scene): Simulation;
}

/** The floor and the walls, as `[x, y, half width, half height]`, for engines that have no half-planes. */
export function slabs({ left, right, floor }: Scene): [number, number, number, number][] {
  const [thick, tall] = [200, 2000];
  return [
    [(left + right) / 2, floor + thick, (right - left) / 2 + 2 * thick, thick],
    [left - thick, floor - tall, thick, tall],
    [right + thick, floor - tall, thick, tall],
  ];
}

function placed(circles: Circle[], { x, y, cos, sin }: Pose): Circle[] {
  return circles.map(([dx, dy, radius]) => [x + cos * dx - sin * dy, y + sin * dx + cos * dy, radius]);
}

/** How deep any circle is in another body's, or in a side. */
export function worstOverlap(scene: Scene, poses: Pose[]): number {
  const bodies = scene.pieces.map((piece, index) => placed(piece.circles, poses[index]));
  let worst = 0;
  bodies.forEach((body, index) => {
    const earlier = bodies.slice(0, index).flat();
    for (const [x, y, radius] of body) {
      worst = Math.max(worst, scene.left - x + radius, x + radius - scene.right, y + radius - scene.floor);
      for (const other of earlier) worst = Math.max(worst, radius + other[2] - Math.hypot(other[0] - x, other[1] - y));
    }
  });
  return worst;
}

export function farthestMove(from: Pose[], to: Pose[]): number {
  return Math.max(...from.map(({ x, y }, index) => Math.hypot(to[index].x - x, to[index].y - y)));
}
