//! What an owner can do to their group, and what anyone else can do about it.

use leptos::prelude::*;
use melonforge_api::Row;
use melonforge_api::groups::{GroupReport, GroupTitle, Removal, Role, RoundToEnd};
use melonforge_play::online::Failure;
use web_sys::SubmitEvent;

use super::status::Status;
use super::{missing, text};
use crate::browser::address;
use crate::groups::names::MENU;
use crate::groups::state::Groups;
use crate::groups::text as shared;
use crate::shell::{Server, sheet};
use crate::ui::{Phrase, asking_first, button, live, words};

#[derive(Clone, Copy)]
struct Menu {
    groups: Groups,
    status: Status,
    /// The question that is open.
    asking: RwSignal<Option<Phrase>>,
}

pub fn screen(groups: Groups) -> AnyView {
    groups.refresh_soon();
    let menu = Menu { groups, status: Status::new(), asking: RwSignal::new(None) };
    let is_owner = groups.group.get_untracked().is_some_and(|group| group.role == Role::Owner);
    let (title, sections) = if is_owner {
        (shared::MANAGE, menu.for_owner())
    } else {
        (shared::MORE, menu.for_others())
    };
    let body = view! { <div class="scroll">{sections}</div> {menu.status.view()} };
    sheet(groups.shell, MENU, title, body.into_any())
}

impl Menu {
    fn for_owner(self) -> AnyView {
        let groups = self.groups;
        let title = untrack(|| groups.title());
        let rename = move |title| {
            self.send("PUT", "".into(), Server::body(&GroupTitle { title }), text::RENAMED)
        };
        let is_running =
            move || groups.group.read().as_ref().is_some_and(|it| groups.time_left(it) > 0);
        let end = move || {
            self.asking_first([text::END_ROUND, text::END_QUESTION, text::END], move || {
                self.end_round()
            })
        };
        let delete = move || self.send("DELETE", "".into(), None, Phrase::NONE);
        view! {
            <section><h3>{text::TITLE.live()}</h3> {line_to_send(text::TITLE, title, text::RENAME, rename)}</section>
            <section><h3>{text::PLAYERS_HEADING.live()}</h3> {live::view(move || self.players())}</section>
            <section>
                {live::when(is_running, end)}
                {self.asking_first([text::DELETE_GROUP, text::DELETE_QUESTION, text::DELETE], delete)}
            </section>
        }
        .into_any()
    }

    fn for_others(self) -> AnyView {
        let report = move |reason| {
            self.send(
                "POST",
                "/reports".into(),
                Server::body(&GroupReport { reason }),
                text::REPORTED,
            )
        };
        view! {
            <section>
                <h3>{text::REPORT_HEADING.live()}</h3>
                <p>{text::REPORT_HELP.live()}</p>
                {line_to_send(text::REPORT_REASON, String::new(), text::REPORT, report)}
            </section>
            <section>{self.asking_first([text::LEAVE_GROUP, text::LEAVE_QUESTION, text::LEAVE], move || self.leave())}</section>
        }
        .into_any()
    }

    /// Reactive.
    fn players(self) -> Option<AnyView> {
        let group = self.groups.group.get()?;
        let others = group.rows.iter().filter(|row| !row.own).map(|row| (row, false));
        let mut players: Vec<_> =
            others.chain(group.removed.iter().map(|row| (row, true))).collect();
        if players.is_empty() {
            return Some(view! { <p>{text::NO_PLAYERS.live()}</p> }.into_any());
        }
        // One who is removed stays in their place, so that no other's button comes under the finger.
        players.sort_unstable_by_key(|(row, _)| (u32::MAX - row.score, row.run_id));
        let rows =
            players.into_iter().map(|(row, is_removed)| self.player(row.clone(), is_removed));
        Some(view! { <ul class="members">{rows.collect_view()}</ul> }.into_any())
    }

    fn player(self, Row { name, score, run_id, .. }: Row, is_removed: bool) -> AnyView {
        let (label, done) = if is_removed {
            (text::LET_BACK, text::BACK_IN)
        } else {
            (text::REMOVE, text::REMOVED)
        };
        let toggle = move || {
            self.send(
                "PUT",
                format!("/players/{run_id}"),
                Server::body(&Removal { removed: !is_removed }),
                done,
            )
        };
        view! {
            <li class=if is_removed { "removed" } else { "" }>
                <bdi translate="no">{live::text(move || words::shown_name(&name).to_owned())}</bdi>
                <strong>{score.to_string()}</strong>
                {button("pill", label, toggle)}
            </li>
        }
        .into_any()
    }

    fn asking_first(
        self,
        phrases: [Phrase; 3],
        action: impl Fn() + Copy + Send + 'static,
    ) -> AnyView {
        asking_first("pill", phrases, self.asking, action)
    }

    fn send(self, method: &'static str, path: String, body: Option<String>, done: Phrase) {
        self.status.run(Phrase::NONE, async move {
            self.change(method, &path, body).await.map(|()| done)
        });
    }

    /// The group is fetched whatever the reply, since one that was lost may have been a yes.
    async fn change(
        self,
        method: &'static str,
        path: &str,
        body: Option<String>,
    ) -> Result<(), Failure> {
        let reply = self.groups.ask(method, path, body).await;
        self.groups.refresh().await;
        reply.map(drop)
    }

    fn end_round(self) {
        let Some(round) = self.groups.group.get_untracked().map(|group| group.round) else {
            return;
        };
        self.status.run(Phrase::NONE, async move {
            self.change("POST", "/end", Server::body(&RoundToEnd { round })).await?;
            self.groups.shell.close_screen(MENU);
            Ok(Phrase::NONE)
        });
    }

    fn leave(self) {
        let groups = self.groups;
        self.status.run(Phrase::NONE, async move {
            groups.ask("DELETE", "/me", None).await?;
            groups.has_left.set(true);
            missing::take_off_list(groups).await;
            address::visit(&groups.shell.site.page);
            Ok(Phrase::NONE)
        });
    }
}

/// A field, and a button that sends what is in it.
fn line_to_send(
    label: Phrase,
    value: String,
    action: Phrase,
    send: impl Fn(String) + 'static,
) -> AnyView {
    let typed = RwSignal::new(value.clone());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        send(typed.get_untracked());
    };
    view! {
        <form on:submit=submit>
            <input type="text" required aria-label=label.live() placeholder=label.live() value=value on:input=move |event| typed.set(event_target_value(&event)) />
            <button class="pill">{action.live()}</button>
        </form>
    }
    .into_any()
}
