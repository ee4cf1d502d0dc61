// Every engine on every scene, in turns, so that a slow spell of the machine falls on all alike.

import { deepStrictEqual } from "node:assert";
import { report } from "../tools/report.ts";
import { askNative, runNatively, webAssembly } from "./ours.ts";
import { box2d, matter, rapier } from "./peers.ts";
import { type Engine, farthestMove, type Pose, type Scene, worstOverlap } from "./scene.ts";

const SEEDS = [1, 2, 3, 4, 5, 6, 7];
/** In frames: the part in which bodies still fall and bounce, the wait for rest, and the watch. */
const [FALLING, SETTLING, WATCHING] = [120, 720, 600];
const NATIVE = "Melonforge, native";

/** How many times as fast as the fastest peer we mean to be. */
const TARGETS: Record<string, number> = {
  "30 circles": 2.5,
  "30 frogs of 12 circles": 5,
  "30 bananas of 12 circles": 5,
  "300 circles": 1.5,
};
const [MOST_OVERLAP, MOST_DRIFT, MOST_FOR_TENFOLD] = [0.5, 1, 15];

interface Outcome {
  times: number[];
  overlap: number;
  drift: number;
  poses: Pose[];
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function play(engine: Engine, scene: Scene): Outcome {
  const simulation = engine.start(scene);
  const [times, samples]: [number[], Pose[][]] = [[], []];
  for (let frame = 1; frame <= SETTLING + WATCHING; frame++) {
    const start = performance.now();
    simulation.step();
    times.push((performance.now() - start) * 1000);
    if (frame >= SETTLING && frame % 60 === 0) samples.push(simulation.poses());
  }
  simulation.free();
  return {
    times,
    overlap: Math.max(...samples.map((poses) => worstOverlap(scene, poses))),
    drift: Math.max(...samples.map((poses) => farthestMove(samples[0], poses))),
    poses: samples[samples.length - 1],
  };
}

function summary(outcomes: Outcome[]) {
  const falling = outcomes.flatMap(({ times }) => times.slice(0, FALLING));
  return {
    median: median(outcomes.flatMap(({ times }) => times)),
    falling: falling.reduce((sum, time) => sum + time) / falling.length,
    overlap: Math.max(...outcomes.map(({ overlap }) => overlap)),
    drift: Math.max(...outcomes.map(({ drift }) => drift)),
  };
}

/** Prints one scene's table and verdicts, and gives our median time. */
function judge(scene: string, results: Map<string, Outcome[]>): number {
  const rows = [...results].map(([engine, outcomes]) => ({ engine, ...summary(outcomes) }));
  console.log(`\n${scene}\n${"".padEnd(22)}median µs  falling µs  overlap px  drift px`);
  for (const { engine, median, falling, overlap, drift } of rows) {
    const cells = [median.toFixed(1), falling.toFixed(1), overlap.toFixed(2), drift.toFixed(2)];
    console.log(`  ${engine.padEnd(17)}${cells.map((cell) => cell.padStart(12)).join("")}`);
  }
  const [ours, ...peers] = rows.filter(({ engine }) => engine !== NATIVE);
  const lead = (figure: "median" | "falling") => Math.min(...peers.map((peer) => peer[figure])) / ours[figure];
  const speed = `${lead("median").toFixed(1)} times, and ${lead("falling").toFixed(1)} while falling`;
  report("  Against the fastest peer", speed, lead("median") >= (TARGETS[scene] ?? 1));
  const calm = ours.overlap <= MOST_OVERLAP && ours.drift <= MOST_DRIFT;
  report("  Overlap and drift", `${ours.overlap.toFixed(2)} and ${ours.drift.toFixed(2)} px`, calm);
  return ours.median;
}

export async function compareEngines(): Promise<void> {
  const [ours, ...peers] = [webAssembly(), await box2d(), await rapier(), matter()];
  // Unrecorded, so that V8 has optimised every engine before one is timed.
  for (const scene of askNative<Scene[]>("scenes", 0).slice(0, 3))
    for (const engine of [ours, ...peers]) play(engine, scene);

  const results = new Map<string, Map<string, Outcome[]>>();
  for (const scene of SEEDS.flatMap((seed) => askNative<Scene[]>("scenes", seed))) {
    const byEngine = results.get(scene.name) ?? new Map<string, Outcome[]>();
    results.set(scene.name, byEngine);
    const record = (engine: string, outcome: Outcome) =>
      byEngine.set(engine, [...(byEngine.get(engine) ?? []), outcome]);
    const [wasm, native] = [play(ours, scene), runNatively(scene, SETTLING + WATCHING)];
    deepStrictEqual(native.poses, wasm.poses, `${scene.name} ended differently natively and in WebAssembly`);
    record(ours.name, wasm);
    record(NATIVE, { ...wasm, times: native.times });
    for (const peer of peers) record(peer.name, play(peer, scene));
  }

  const medians = new Map([...results].map(([scene, byEngine]) => [scene, judge(scene, byEngine)]));
  const tenfold = (medians.get("300 circles") ?? Number.NaN) / (medians.get("30 circles") ?? Number.NaN);
  console.log();
  report("300 circles against 30", `${tenfold.toFixed(1)} times the cost`, tenfold <= MOST_FOR_TENFOLD);
}
