// Our solver, from the two builds of `xtask/bench` that `cargo xtask bench` makes.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Engine, Pose, Scene } from "./scene.ts";

interface Exports {
  initSync(options: { module: Buffer }): void;
  Run: { start(name: string, seed: number): { step(): void; poses(): Float32Array; free(): void } };
}

function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set; run: cargo xtask bench`);
  return value;
}

export function askNative<Answer>(...args: (string | number)[]): Answer {
  return JSON.parse(execFileSync(setting("BENCH_NATIVE"), args.map(String), { encoding: "utf8" }));
}

function toPoses(numbers: ArrayLike<number>): Pose[] {
  return Array.from({ length: numbers.length / 4 }, (_, body) => {
    const [x, y, cos, sin] = [0, 1, 2, 3].map((at) => Math.fround(numbers[4 * body + at]));
    return { x, y, cos, sin };
  });
}

export function webAssembly(): Engine {
  const folder = setting("BENCH_WASM");
  const solver: Exports = new Function(`${readFileSync(join(folder, "solver.js"), "utf8")}; return wasm_bindgen`)();
  solver.initSync({ module: readFileSync(join(folder, "solver.wasm")) });
  return {
    name: "Melonforge",
    start({ name, seed }) {
      const run = solver.Run.start(name, seed);
      return { step: () => run.step(), poses: () => toPoses(run.poses()), free: () => run.free() };
    },
  };
}

/** The microseconds that each frame took, and where the bodies ended. */
export function runNatively({ name, seed }: Scene, frames: number): { times: number[]; poses: Pose[] } {
  const { times, poses } = askNative<{ times: number[]; poses: number[] }>("run", name, seed, frames);
  return { times, poses: toPoses(poses) };
}
