//! Where a game in progress stands among the scores of its leaderboard.

/// A score to pass.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub name: String,
    pub score: u32,
    /// The player's own best, which takes no rank away from their game.
    pub is_own: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standings {
    /// Best first.
    rivals: Vec<Rival>,
    /// How many of them are known to be the leaderboard's top, if it goes on below those.
    known: Option<usize>,
}

impl Standings {
    /// `top` is best first, and `is_whole` unless the leaderboard has more rows. `own_best` is added, unless a row of the player's is as good.
    pub fn new(top: Vec<Rival>, is_whole: bool, own_best: u32) -> Self {
        let mut rivals = top;
        rivals.retain(|rival| !rival.is_own || rival.score >= own_best);
        let mut known = rivals.len();
        if own_best > 0 && rivals.iter().all(|rival| !rival.is_own) {
            let place = rivals.partition_point(|rival| rival.score >= own_best);
            rivals.insert(place, Rival { name: String::new(), score: own_best, is_own: true });
            known += usize::from(place < known);
        }
        Self { rivals, known: (!is_whole).then_some(known) }
    }

    pub fn rivals(&self) -> &[Rival] {
        &self.rivals
    }

    /// How many rivals are ahead of `score`. Of equal scores the earlier ranks higher.
    pub fn ahead_of(&self, score: u32) -> usize {
        self.rivals.partition_point(|rival| rival.score >= score)
    }

    /// The rank of a game with so many `ahead`, unless it is too far down to be known.
    pub fn rank(&self, ahead: usize) -> Option<usize> {
        self.known.is_none_or(|known| ahead < known).then(|| self.others_before(ahead) + 1)
    }

    /// That of the rival at `place`, beside such a game.
    pub fn rank_of(&self, place: usize, ahead: usize) -> Option<usize> {
        let rank = self.others_before(place) + 1 + usize::from(place >= ahead);
        (!self.rivals.get(place)?.is_own).then_some(rank)
    }

    /// The lowest that `score` has not passed, and how far it has come since the last, in percent.
    pub fn next_to_beat(&self, score: u32) -> Option<(&Rival, u32)> {
        let ahead = self.ahead_of(score);
        let next = self.rivals.get(ahead.checked_sub(1)?)?;
        let passed = self.rivals.get(ahead).map_or(0, |rival| rival.score);
        let share = u64::from(score.saturating_sub(passed)) * 100
            / (u64::from(next.score.saturating_sub(passed)) + 1);
        Some((next, share as u32))
    }

    fn others_before(&self, place: usize) -> usize {
        self.rivals.iter().take(place).filter(|rival| !rival.is_own).count()
    }
}
