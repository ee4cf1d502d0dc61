//! The solver alone, for telling whether a change has made it faster or slower than the last run.

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use solver::{Run, scenes};

const SEED: u32 = 1;
/// The fall and the settling.
const FRAMES: usize = 300;

fn five_seconds(criterion: &mut Criterion) {
    for scene in scenes::scenes(SEED) {
        let start = || Run::start(scene.name, SEED).expect("it is one of the scenes");
        let play = |run: &mut Run| (0..FRAMES).for_each(|_| run.step());
        criterion.bench_function(scene.name, |it| {
            it.iter_batched_ref(start, play, BatchSize::SmallInput)
        });
    }
}

criterion_group!(benches, five_seconds);
criterion_main!(benches);
