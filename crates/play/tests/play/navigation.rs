//! Screens as entries of a browser's history.

use melonforge_play::navigation::{Entry, Navigation, Screen, Step};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A tab whose history goes back only when it is [given time](Self::wait), as a browser's does.
struct Tab {
    entries: Vec<Option<Entry>>,
    at: usize,
    going_back: Option<usize>,
    page: Navigation,
}

fn screen(name: &str, argument: &str) -> Screen {
    Screen { name: name.into(), argument: argument.into(), is_link: false }
}

fn link(replay: &str) -> Screen {
    Screen { is_link: true, ..screen("replay", replay) }
}

impl Tab {
    fn load(link: Option<Screen>) -> Self {
        let page = Navigation::new(None, false);
        let mut tab = Self { entries: vec![None], at: 0, going_back: None, page };
        tab.act(|page| link.into_iter().for_each(|link| page.open(link)));
        tab
    }

    fn act(&mut self, change: impl FnOnce(&mut Navigation)) {
        change(&mut self.page);
        while let Some(step) = self.page.next_step() {
            assert!(self.going_back.is_none(), "a browser would drop or misplace this step");
            match step {
                Step::Push(entry) => self.push(Some(entry)),
                Step::Replace(entry) => self.entries[self.at] = Some(entry),
                Step::Back(count) => self.going_back = Some(count as usize),
            }
        }
    }

    fn open(&mut self, name: &str) {
        self.act(|page| page.open(screen(name, "")));
    }

    fn wait(&mut self) {
        while let Some(count) = self.going_back.take() {
            self.go_to(self.at.checked_sub(count).expect("it has left the site"));
        }
    }

    fn push(&mut self, entry: Option<Entry>) {
        self.at += 1;
        self.entries.splice(self.at.., [entry]);
    }

    fn go_to(&mut self, at: usize) {
        self.at = at;
        let entry = self.entries[at].clone();
        self.act(|page| page.arrive(entry));
    }

    /// A link that is entered while the page is open. One that is broken opens nothing.
    fn follow(&mut self, link: Option<Screen>) {
        self.push(None);
        self.act(|page| {
            page.arrive(None);
            link.into_iter().for_each(|link| page.open(link));
        });
    }

    fn load_again(&mut self, is_reload: bool) {
        let page = Navigation::new(self.entries[self.at].clone(), is_reload);
        self.act(|old| *old = page);
    }

    fn names(&self) -> Vec<&str> {
        self.page.screens().iter().map(|screen| &*screen.name).collect()
    }

    fn fragment(&self) -> String {
        self.entries[self.at].as_ref().unwrap().fragment()
    }
}

#[test]
fn back_closes_the_top_screen_forward_opens_it_and_a_reload_keeps_it() {
    let mut tab = Tab::load(None);
    ["leaderboard", "replay", "share"].into_iter().for_each(|name| tab.open(name));
    tab.go_to(tab.at - 1);
    tab.load_again(true);
    assert_eq!(tab.names(), ["leaderboard", "replay"]);
    tab.go_to(tab.at + 1);
    assert_eq!(tab.names(), ["leaderboard", "replay", "share"]);
}

#[test]
fn a_double_tap_opens_one_entry_and_closes_one_screen() {
    let mut tab = Tab::load(None);
    ["leaderboard", "leaderboard", "replay", "replay"].into_iter().for_each(|name| tab.open(name));
    assert_eq!(tab.at, 2);
    [(); 2].into_iter().for_each(|()| tab.act(|page| page.close("replay")));
    tab.wait();
    assert_eq!((tab.at, tab.names()), (1, vec!["leaderboard"]));
}

#[test]
fn another_argument_adds_no_entry_and_is_kept_through_a_reload() {
    let mut tab = Tab::load(None);
    ["", "hero"]
        .into_iter()
        .for_each(|argument| tab.act(|page| page.open(screen("forge", argument))));
    tab.load_again(true);
    assert_eq!((tab.at, tab.page.screens()), (1, &[screen("forge", "hero")][..]));
}

#[test]
fn a_link_stays_in_the_address_until_its_screen_closes_onto_the_game() {
    let mut tab = Tab::load(Some(link("first")));
    assert_eq!((tab.at, tab.fragment()), (1, "#replay=first".into()));
    tab.follow(None);
    tab.follow(Some(link("second")));
    assert_eq!((tab.names(), tab.fragment()), (vec!["replay"], "#replay=second".into()));
    tab.act(|page| page.close("replay"));
    tab.wait();
    assert_eq!((tab.at, tab.fragment()), (0, String::new()));
}

#[test]
fn the_game_over_card_outlives_all_but_a_reload_at_the_card_itself() {
    let mut tab = Tab::load(None);
    tab.act(|page| page.set_finished(Some("game".into())));
    tab.load_again(false);
    tab.open("leaderboard");
    tab.load_again(true);
    tab.go_to(0);
    assert_eq!(tab.page.finished(), Some("game"));
    tab.load_again(true);
    tab.load_again(false);
    assert_eq!(tab.page.finished(), None);
}

#[test]
fn screens_work_on_without_a_history_that_refuses_them() {
    let mut page = Navigation::new(None, false);
    page.open(screen("forge", ""));
    while !matches!(page.next_step().unwrap(), Step::Push(_)) {}
    page.detach();
    page.close("forge");
    assert_eq!((page.next_step(), page.screens().len()), (None, 0));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// The page acts faster than the history follows. The player acts once it has.
    #[test]
    fn whatever_is_pressed_no_close_leaves_the_site_and_a_reload_changes_nothing(
        acts in prop::collection::vec((0..9u8, "[abc]", "[xy]"), 0..40),
    ) {
        let mut tab = Tab::load(None);
        for (act, name, argument) in acts {
            match act {
                0..3 => tab.act(|page| page.open(screen(&name, &argument))),
                3 => tab.act(|page| page.close(&name)),
                4 => tab.act(Navigation::close_all),
                _ => {
                    let open = tab.page.screens().to_vec();
                    tab.wait();
                    tab.load_again(true);
                    prop_assert_eq!(tab.page.screens(), open);
                }
            }
            match act {
                5 => tab.go_to(tab.at.saturating_sub(1)),
                6 => tab.go_to((tab.at + 1).min(tab.entries.len() - 1)),
                7 => tab.follow((name != "a").then(|| link(&argument))),
                _ => {}
            }
        }
    }
}

#[test]
fn a_damaged_entry_never_asks_to_go_back_by_nothing_which_would_reload_the_page() {
    let entry = serde_json::json!({ "screens": [], "position": u32::MAX, "openedAt": [0] });
    let mut page = Navigation::new(serde_json::from_value(entry).ok(), true);
    assert_eq!(page.next_step(), Some(Step::Back(u32::MAX)));
}
