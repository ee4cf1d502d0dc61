//! How much one player and one address may ask of this process.
//!
//! A player's limits keep one page from using up what its neighbours share. Anyone can invent players,
//! so each address has ceilings too.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use melonforge_api::Code;
use melonforge_api::matches::INVITATION_MS;
use melonforge_game::PlayerId;

use crate::address::limit_key;
use crate::allowance::Allowance;
use crate::config::Limits;
use crate::failure::{Failure, Result};
use crate::store::Growth;

const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 3600);

/// What one player may send in a minute.
const PLAYER_READS: u32 = 1200;
const PLAYER_WRITES: u32 = 240;
const PLAYER_RUNS: u32 = 60;
const PLAYER_UPLOADS: u32 = 20;
/// The same for an address. Each may keep a core busy for a few seconds.
const ADDRESS_UPLOADS: NonZeroU32 = NonZeroU32::new(60).unwrap();
/// An address may use this many minutes' runs at once, as a class does when its network comes back.
const RUN_MINUTES: u32 = 4;
/// This much of the solver's work counts as one run more.
const WORK_PER_RUN: u64 = 5_000_000;
/// Answers to idempotency keys are deleted after a day, so they get this many times the room of runs.
const ANSWER_ROOM: u32 = 5;
/// An address may store this many KB of pictures for each new group that it is allowed…
const PICTURE_KILOBYTES: u32 = 500;
/// …and always enough for the largest skin.
const LEAST_PICTURE_KILOBYTES: u32 = 4000;

/// How many matches one player may make while an invitation is open.
const PLAYER_MATCHES: u32 = 40;
/// How many wrong short codes an address may try in a minute.
const GUESSES: u32 = 30;

/// Each has allowances of its own, so that no amount of one kind gets another refused.
#[derive(Clone, Copy)]
pub(crate) enum RequestKind {
    Read,
    Write,
    Run,
    /// One comes beside each run, so they have the same numbers.
    Career,
    /// A new group or round, which may bring a skin.
    Upload,
    /// An invitation, a quick match or a rematch.
    Match,
}

pub(crate) struct RateLimits {
    reads: Rate,
    writes: Rate,
    runs: Rate,
    careers: Rate,
    uploads: Rate,
    matches: Rate,
    guesses: Allowance<IpAddr>,
    new_groups: Allowance<IpAddr>,
    picture_kilobytes: Allowance<IpAddr>,
    new_players: Allowance<IpAddr>,
    run_kilobytes: Allowance<IpAddr>,
    answer_kilobytes: Allowance<IpAddr>,
    career_kilobytes: Allowance<IpAddr>,
}

struct Rate {
    player: Allowance<[u8; 16]>,
    address: Allowance<IpAddr>,
}

impl Rate {
    fn per_minute(player: u32, address: Option<NonZeroU32>, minutes_at_once: u32) -> Self {
        Self {
            player: Allowance::new(address.and(Some(player)), MINUTE),
            address: Allowance::new(times(minutes_at_once, address), minutes_at_once * MINUTE),
        }
    }
}

impl RateLimits {
    pub fn new(limits: Limits) -> Self {
        let invitation_time = Duration::from_millis(INVITATION_MS.unsigned_abs());
        let [run_rate, new_players, megabytes, new_groups, new_matches, uploads] = [
            limits.run_rate,
            limits.new_players,
            limits.run_storage,
            limits.new_groups,
            limits.new_matches,
            Some(ADDRESS_UPLOADS),
        ]
        .map(|limit| limits.write_rate.and(limit));
        let pictures =
            times(PICTURE_KILOBYTES, new_groups).map(|it| it.max(LEAST_PICTURE_KILOBYTES));
        Self {
            reads: Rate::per_minute(PLAYER_READS, limits.read_rate, 1),
            writes: Rate::per_minute(PLAYER_WRITES, limits.write_rate, 1),
            runs: Rate::per_minute(PLAYER_RUNS, run_rate, RUN_MINUTES),
            careers: Rate::per_minute(PLAYER_RUNS, run_rate, RUN_MINUTES),
            uploads: Rate::per_minute(PLAYER_UPLOADS, uploads, 1),
            matches: Rate {
                player: Allowance::new(new_matches.and(Some(PLAYER_MATCHES)), invitation_time),
                address: Allowance::new(times(1, new_matches), invitation_time),
            },
            guesses: Allowance::new(limits.read_rate.and(Some(GUESSES)), MINUTE),
            new_groups: Allowance::new(times(1, new_groups), DAY),
            picture_kilobytes: Allowance::new(pictures, DAY),
            new_players: Allowance::new(times(1, new_players), DAY),
            run_kilobytes: Allowance::new(times(1000, megabytes), DAY),
            answer_kilobytes: Allowance::new(times(1000 * ANSWER_ROOM, megabytes), DAY),
            career_kilobytes: Allowance::new(times(1000, megabytes), DAY),
        }
    }

    /// Counts one request. One that its player may not make costs the address nothing.
    pub fn charge(&self, kind: RequestKind, player: Option<PlayerId>, from: IpAddr) -> Result<()> {
        let rate = match kind {
            RequestKind::Read => &self.reads,
            RequestKind::Write => &self.writes,
            RequestKind::Run => &self.runs,
            RequestKind::Career => &self.careers,
            RequestKind::Upload => &self.uploads,
            RequestKind::Match => &self.matches,
        };
        let now = Instant::now();
        if let Some(player) = player {
            let taken = rate.player.take(player.to_bytes(), 1, now);
            taken.map_err(refusal("you have made too many requests"))?;
        }
        let taken = rate.address.take(limit_key(from), 1, now);
        taken.map_err(refusal("your address has made too many requests"))
    }

    /// Counts a try at a short code. It is counted before the look, or a right guess would always pass.
    pub fn charge_guess(&self, from: IpAddr) -> Result<()> {
        let taken = self.guesses.take(limit_key(from), 1, Instant::now());
        taken.map_err(refusal("your address has tried too many wrong codes"))
    }

    pub fn refund_guess(&self, from: IpAddr) {
        self.guesses.refund(limit_key(from), 1);
    }

    /// Fails while an address is in debt for [work](Self::charge_work).
    pub fn allow_work(&self, from: IpAddr) -> Result<()> {
        let taken = self.runs.address.take(limit_key(from), 0, Instant::now());
        taken.map_err(refusal("your address has sent too many long games"))
    }

    /// Without this, one address could keep every verifier busy with replays that just reach the limit.
    pub fn charge_work(&self, from: IpAddr, work: u64) {
        self.runs.address.charge(limit_key(from), (work / WORK_PER_RUN) as u32, Instant::now());
    }

    /// Counts what a transaction adds to the database: all of it, or with a refusal none.
    pub fn charge_growth(&self, from: IpAddr, growth: Growth) -> Result<()> {
        let (address, now, costs) = (limit_key(from), Instant::now(), self.costs_of(growth));
        for (place, &(allowance, units, excess)) in costs.iter().enumerate() {
            if let Err(wait) = allowance.take(address, units, now) {
                costs[..place].iter().for_each(|&(taken, units, _)| taken.refund(address, units));
                return Err(refusal(excess)(wait));
            }
        }
        Ok(())
    }

    pub fn refund_growth(&self, from: IpAddr, growth: Growth) {
        for (allowance, units, _) in self.costs_of(growth) {
            allowance.refund(limit_key(from), units);
        }
    }

    fn costs_of(&self, growth: Growth) -> [(&Allowance<IpAddr>, u32, &'static str); 6] {
        let [runs, answers, careers, pictures] =
            [growth.run_bytes, growth.answer_bytes, growth.career_bytes, growth.picture_bytes]
                .map(|bytes| bytes.div_ceil(1000) as u32);
        [
            (
                &self.new_players,
                growth.players,
                "your address has brought too many new players today",
            ),
            (&self.run_kilobytes, runs, "your address has stored too many games today"),
            (&self.answer_kilobytes, answers, "your address has made too many forge actions today"),
            (&self.career_kilobytes, careers, "your address has added too much to careers today"),
            (&self.new_groups, growth.groups, "your address has made too many groups today"),
            (&self.picture_kilobytes, pictures, "your address has stored too many pictures today"),
        ]
    }
}

fn times(factor: u32, limit: Option<NonZeroU32>) -> Option<u32> {
    limit.map(|limit| limit.get().saturating_mul(factor))
}

fn refusal(excess: &'static str) -> impl Fn(Duration) -> Failure {
    move |wait| {
        Failure::new(Code::RateLimited, format!("{excess}; wait a little"))
            .retry_after(wait.as_millis() as u64)
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    const SCHOOL: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1));
    const NOTHING: Growth = Growth {
        players: 0,
        run_bytes: 0,
        answer_bytes: 0,
        career_bytes: 0,
        groups: 0,
        picture_bytes: 0,
    };

    fn times_allowed(rates: &RateLimits, growth: Growth) -> usize {
        (0..100_000).take_while(|_| rates.charge_growth(SCHOOL, growth).is_ok()).count()
    }

    #[test]
    fn by_default_an_address_adds_600_players_100_mb_of_runs_and_500_of_answers_in_a_day() {
        let rates = RateLimits::new(Limits::default());
        assert_eq!(times_allowed(&rates, Growth { answer_bytes: 10_000_000, ..NOTHING }), 50);
        assert_eq!(times_allowed(&rates, Growth { run_bytes: 10_000_000, ..NOTHING }), 10);
        // Neither a refusal nor a commit that fails costs a player.
        let player = Growth { players: 1, ..NOTHING };
        assert!(rates.charge_growth(SCHOOL, Growth { run_bytes: 10_000_000, ..player }).is_err());
        rates.charge_growth(SCHOOL, player).unwrap();
        rates.refund_growth(SCHOOL, player);
        assert_eq!(times_allowed(&rates, player), 600);
    }

    #[test]
    fn by_default_an_address_adds_100_mb_to_careers_in_a_day_and_that_takes_no_room_from_runs() {
        let rates = RateLimits::new(Limits::default());
        assert_eq!(times_allowed(&rates, Growth { career_bytes: 10_000_000, ..NOTHING }), 10);
        assert_eq!(times_allowed(&rates, Growth { run_bytes: 10_000_000, ..NOTHING }), 10);
    }

    #[test]
    fn by_default_an_address_makes_100_groups_with_50_mb_of_pictures_in_a_day() {
        let rates = RateLimits::new(Limits::default());
        assert_eq!(times_allowed(&rates, Growth { picture_bytes: 2_000_000, ..NOTHING }), 25);
        assert_eq!(times_allowed(&rates, Growth { groups: 1, ..NOTHING }), 100);
    }

    #[test]
    fn by_default_200_players_may_each_read_and_click_every_second_and_hand_in_three_games_at_once()
    {
        let rates = RateLimits::new(Limits::default());
        for player in (0..200).map(|number| PlayerId::from_secret(&number.to_string())) {
            for (kind, count) in [
                (RequestKind::Read, 60),
                (RequestKind::Write, 60),
                (RequestKind::Run, 3),
                (RequestKind::Career, 4),
            ] {
                (0..count).for_each(|_| rates.charge(kind, Some(player), SCHOOL).unwrap());
            }
            rates.allow_work(SCHOOL).unwrap();
            rates.charge_work(SCHOOL, 3 * 15_000_000);
        }
    }
}
