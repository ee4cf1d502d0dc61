//! Players that are programs: the interface that they are written against, and those that come with the game.

mod autoplay;
mod hint;
mod policy;
mod review;
mod search;
mod simple;
mod valuation;
mod view;

pub use autoplay::{Autoplayer, play_match};
pub use hint::hint;
pub use policy::{Policy, UnknownPolicy};
pub use review::{Mark, Review};
pub use view::{Trial, View};

/// Chooses where to drop. It is shown only what a person could see.
///
/// ```
/// use melonforge_game::{Autoplayer, Game, Mode, Origin, Player, View};
///
/// /// Tries each wall and the middle, and drops where that scores most.
/// struct ThreePlaces;
///
/// impl Player for ThreePlaces {
///     fn choose(&mut self, view: View) -> f32 {
///         let score_at = |&x: &f32| {
///             let mut trial = view.trial();
///             trial.drop_at(x);
///             trial.run(90);
///             trial.view().score()
///         };
///         [0.0, 210.0, 420.0].into_iter().max_by_key(score_at).unwrap_or(210.0)
///     }
/// }
///
/// let mut game = Game::new(Mode::Classic.rules(), Origin::Free { seed: 7 });
/// Autoplayer::of(ThreePlaces, 60).finish(&mut game);
/// assert!(game.score() > 0);
/// ```
pub trait Player {
    /// The x at which to release the held fruit. One outside the walls means against that wall.
    fn choose(&mut self, view: View) -> f32;
}
