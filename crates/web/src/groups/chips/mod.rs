//! The player's groups on the start screen: the latest two, and a way to the rest.

use leptos::prelude::*;
use melonforge_api::groups::link;
use melonforge_play::saves::ListedGroup;
use wasm_bindgen_futures::spawn_local;

use super::names::{CHIPS, MY_GROUPS};
use super::text;
use crate::browser::address;
use crate::game::group_copy;
use crate::shell::{Event, Shell, Views, view_of};
use crate::ui::{Icon, Watched, icon, icon_button, labelled_button, live};

const SHOWN: usize = 2;

/// A new group's screen closes once it is listed.
pub fn may_change_list(event: &Event) -> bool {
    use Event::*;
    matches!(event, Loaded | StorageChanged | PlayerSynced | Restored | ScreensChanged)
}

pub fn views(shell: Shell) -> Views {
    let list = Watched::new(shell.saves().groups.get().clone());
    shell.listen(move |event| {
        if may_change_list(event) {
            catch_up(shell, list);
        }
    });
    vec![(CHIPS, view_of(move || live::view(move || view(shell, &list.read())).into_any()))]
}

/// A group that has left the list takes its pictures with it.
fn catch_up(shell: Shell, list: Watched<Vec<ListedGroup>>) {
    let now = shell.saves().groups.get().clone();
    for ListedGroup { code, .. } in list.get_untracked() {
        if now.iter().all(|listed| listed.code != code) {
            spawn_local(async move { group_copy::remove(&code).await });
        }
    }
    list.set_if_new(now);
}

fn view(shell: Shell, list: &[ListedGroup]) -> Option<AnyView> {
    let chip = move |group: &ListedGroup| {
        let (title, link) = (group.title.clone(), link(&shell.site.page, &group.code));
        labelled_button("pill", icon(Icon::Friends), live::text(move || title.clone()), move || {
            address::visit(&link)
        })
    };
    let more = || icon_button(Icon::Right, text::MY_GROUPS, move || shell.open_screen(MY_GROUPS));
    let chips = list.iter().take(SHOWN).map(chip).chain((list.len() > SHOWN).then(more));
    let chips = view! { <nav class="my-groups" translate="no" aria-label=text::MY_GROUPS.live()>{chips.collect_view()}</nav> };
    (!list.is_empty()).then(|| chips.into_any())
}
