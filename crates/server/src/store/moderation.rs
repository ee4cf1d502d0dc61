//! Hiding runs and players. It deletes nothing, and can be undone.

use std::collections::BTreeMap;

use super::bests::{Best, Period};
use super::players::PlayerTransaction;
use super::{Result, Store, narrow};

/// What to hide. Both are named by a run's id, which is what leaderboards show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HideTarget {
    /// That run alone.
    Run,
    /// The player who made it, with all their runs, past and future.
    Player,
}

impl Store {
    /// Hides or shows again, on every server at once. Gives the player's nickname, or `None` if there
    /// is no such run.
    pub async fn set_hidden(
        &self,
        target: HideTarget,
        run: i64,
        hidden: bool,
    ) -> Result<Option<String>> {
        let query = sqlx::query_as(
            "SELECT player, name FROM runs JOIN players ON players.id = player WHERE runs.id = $1",
        );
        let mut transaction = self.begin_writing().await?;
        let Some((player, name)) = query.bind(run).fetch_optional(&mut *transaction).await? else {
            return Ok(None);
        };
        let Some(mut transaction) = self.lock(transaction, player).await? else {
            return Ok(None);
        };
        let update = match target {
            HideTarget::Run => sqlx::query("UPDATE runs SET hidden = $2 WHERE id = $1").bind(run),
            HideTarget::Player => {
                transaction.hidden = hidden;
                sqlx::query("UPDATE players SET hidden = $2 WHERE id = $1")
                    .bind(transaction.player.clone())
            }
        };
        update.bind(i64::from(hidden)).execute(&mut *transaction.inner).await?;
        transaction.relist_runs().await?;
        transaction.commit().await?;
        Ok(Some(name))
    }
}

impl PlayerTransaction {
    /// Works out again which of the player's runs are listed, and which of those are their latest and their bests.
    pub(super) async fn relist_runs(&mut self) -> Result<()> {
        sqlx::query(
            "UPDATE runs SET listed = 1 - listed WHERE player = $1 \
            AND listed <> ranked * (1 - hidden) * $2 * (1 - COALESCE((SELECT removed FROM group_members \
                WHERE group_members.player = $1 AND group_members.group_id = runs.group_id), 0))",
        )
        .bind(self.player.clone())
        .bind(i64::from(!self.hidden))
        .execute(&mut *self.inner)
        .await?;
        self.replace_latest_runs().await?;
        let bests = self.bests_among_listed().await?;
        self.replace_bests(bests).await
    }

    async fn bests_among_listed(&mut self) -> Result<BTreeMap<(String, Period), Best>> {
        let query = sqlx::query_as(
            "SELECT board, day, group_id, score, id, at FROM runs WHERE player = $1 AND listed = 1 \
            ORDER BY score DESC, id",
        );
        let runs: Vec<(String, Option<i64>, _, _, _, _)> =
            query.bind(self.player.clone()).fetch_all(&mut *self.inner).await?;
        let mut bests = BTreeMap::new();
        for (leaderboard, day, group, score, run, at) in runs {
            for period in Period::of_run(day.map(narrow), group, at) {
                bests.entry((leaderboard.clone(), period)).or_insert(Best { score, run, at });
            }
        }
        Ok(bests)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use melonforge_api::{LeaderboardId, Scope, Window};
    use melonforge_game::{Mode, PlayerId, Ruleset};
    use melonforge_testbed::{Database, Engine};

    use super::super::bests::rank_of;
    use super::super::runs::NewRun;
    use super::*;

    static LEADERBOARD: LeaderboardId = LeaderboardId {
        ruleset: Ruleset::endless(Mode::Classic, 1),
        scope: Scope::Public,
        window: Window::Recent,
    };

    fn run_of(score: u32) -> NewRun<'static> {
        let (nonce, leaderboard, replay) = (score.into(), &LEADERBOARD, "");
        let (day, moves, loot) = (None, None, None);
        NewRun { nonce, leaderboard, day, ranked: true, moves, replay, score, at: 0, loot }
    }

    async fn until_a_lock_is_awaited(store: &Store) {
        const WAITING: &str = "SELECT COUNT(*) FROM pg_stat_activity \
            WHERE datname = current_database() AND wait_event_type = 'Lock'";
        while sqlx::query_scalar::<_, i64>(WAITING)
            .fetch_one(&store.readers.connections)
            .await
            .unwrap()
            == 0
        {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    /// One best falls from 300 to 200 while another is halfway through rising from 200 to 300.
    #[tokio::test(flavor = "multi_thread")]
    async fn hiding_a_run_does_not_deadlock_with_one_that_is_arriving() {
        let database = tokio::task::block_in_place(|| Database::new(Engine::Postgres));
        let store = Store::open_and_migrate(&database.url.parse().unwrap()).await.unwrap();
        let mut cheat = store.lock_player(PlayerId::from_secret("cheat"), 0).await.unwrap();
        for score in [300, 200] {
            cheat.insert(&run_of(score)).await.unwrap();
        }
        cheat.commit().await.unwrap();

        let mut riser = store.lock_player(PlayerId::from_secret("riser"), 0).await.unwrap();
        riser.insert(&run_of(200)).await.unwrap();
        let host = store.clone();
        let hiding = tokio::spawn(async move { host.set_hidden(HideTarget::Run, 1, true).await });
        tokio::time::timeout(Duration::from_secs(60), until_a_lock_is_awaited(&store))
            .await
            .unwrap();
        riser.insert(&run_of(300)).await.unwrap();
        riser.commit().await.unwrap();
        hiding.await.unwrap().unwrap();

        for (score, rank) in [(299, 2), (199, 3)] {
            let best = Best { score, run: i64::MAX, at: 0 };
            assert_eq!(
                rank_of(&store.readers.connections, &LEADERBOARD.key(), Period::Ever, best)
                    .await
                    .unwrap(),
                rank
            );
        }
        store.close().await;
        tokio::task::block_in_place(|| drop(database));
    }
}
