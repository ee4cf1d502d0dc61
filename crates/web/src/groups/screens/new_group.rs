//! Play with friends: the form that makes a group, or with no server the game as a file.

use leptos::prelude::*;
use melonforge_api::groups::{CreatedGroup, JoinedGroup, NewGroup, tidy_title};
use melonforge_game::Mode;
use melonforge_play::online::Failure;
use melonforge_play::online::exchange::Patience;
use sha2::{Digest, Sha256};
use web_sys::KeyboardEvent;

use super::form::{Answers, Form, options};
use super::skin_choice::SkinChoice;
use super::text;
use crate::browser::{page, storage};
use crate::game::{BUILT_IN, skin_files};
use crate::groups::names::{INVITE, NEW_GROUP};
use crate::groups::state::Groups;
use crate::shell::{Server, sheet};
use crate::ui::{Downloads, Phrase, live, segment, words};

pub fn screen(groups: Groups) -> AnyView {
    let (shell, skin) = (groups.shell, groups.game.skin.get_untracked());
    let form = Form::open(
        shell,
        NEW_GROUP,
        groups.game.mode(),
        skin.as_ref().map_or(BUILT_IN, |it| &it.id),
    );
    let skins = SkinChoice::open(groups, form);
    let body = match shell.site.server() {
        Some(_) => creating(groups, form, skins),
        None => downloading(form, skins),
    };
    sheet(shell, NEW_GROUP, words::PLAY_WITH_FRIENDS, body)
}

fn creating(groups: Groups, form: Form, skins: SkinChoice) -> AnyView {
    let opening = view! { <p class="help opening">{text::WHAT_A_GROUP_IS.live()}</p> };
    let fields = (opening, title_field(form), skins.field(), mode_field(form), form.length_field());
    let who_sees = move || {
        if skins.has_pictures() { text::WHO_SEES_PICTURES } else { text::WHO_SEES_SCORES }.get()
    };
    form.view(fields.into_any(), live::text(who_sees), text::CREATE, move || {
        let comfort =
            if untrack(|| skins.has_pictures()) { text::SKIN_IS_KEPT } else { Phrase::NONE };
        form.status.run(comfort, create(groups, form, form.answers.get_untracked(), skins));
    })
}

fn title_field(form: Form) -> AnyView {
    // The history is not written at every key, which Safari would soon refuse.
    let note = move |event| _ = form.answers.try_update(|it| it.title = event_target_value(&event));
    view! {
        <label class="field">
            <span>{text::TITLE.live()}</span>
            <input
                type="text"
                value=form.answers.get_untracked().title
                placeholder=text::DEFAULT_TITLE.live()
                autocomplete="off"
                enterkeyhint="done"
                on:input=note
                on:change=move |_| form.change(|_| {})
                on:keydown=move_on_at_enter
            />
        </label>
    }
    .into_any()
}

/// Enter puts a phone's keyboard away. It must not upload pictures whose notice that keyboard hides.
fn move_on_at_enter(key: KeyboardEvent) {
    if key.key() == "Enter" && !page::is_composing(&key) {
        key.prevent_default();
        page::focus_quietly(".skin-cards :checked");
    }
}

fn mode_field(form: Form) -> AnyView {
    let option = move |mode| {
        let is_chosen = form.answers.read_untracked().mode == mode;
        segment(
            "mode",
            words::mode(mode).live(),
            is_chosen,
            Box::new(move || form.change(|it| it.mode = mode)),
        )
    };
    options(words::MODE, "segments", Vec::from(Mode::ALL.map(option)).into_any())
}

async fn create(
    groups: Groups,
    form: Form,
    answers: Answers,
    skins: SkinChoice,
) -> Result<Phrase, Failure> {
    let (shell, Answers { title, mode, days, nonce, .. }) = (groups.shell, answers);
    let title = tidy_title(if title.trim().is_empty() {
        untrack(|| text::DEFAULT_TITLE.get())
    } else {
        &title
    });
    let pack = skins.upload().await?;
    if !form.status.is_on_show() {
        return Ok(Phrase::NONE);
    }
    let body = Server::body(&NewGroup { title: title.clone(), mode, days, pack });
    // The same answers in the same form are the same group, however often they are sent.
    let hash =
        Sha256::new_with_prefix(nonce).chain_update(body.as_deref().unwrap_or_default()).finalize();
    let key = melonforge_api::hex(&hash[..16]);
    let secret = &shell.saves().identity.put_to_use().secret.clone();
    let server = Server { url: shell.site.server().unwrap_or_default(), secret };
    let reply =
        server.call_with_key("POST", "groups", Some(&key), body, Patience::FOR_A_SKIN).await;
    let CreatedGroup { code, ends_at } = Server::parse(reply)?;
    shell.saves().groups.visit(&JoinedGroup { code: code.clone(), title, ends_at }, true);
    storage::ask_to_persist();
    if form.status.is_on_show() {
        shell.close_screen(NEW_GROUP);
        shell.open_screen_with(INVITE, &code);
    }
    Ok(Phrase::NONE)
}

fn downloading(form: Form, skins: SkinChoice) -> AnyView {
    let downloads = Downloads::new();
    let fields = view! {
        <div class="explanation"><h3>{text::NO_SERVER.live()}</h3> <p>{text::DOWNLOAD_INSTEAD.live()}</p></div>
        {skins.field()}
    };
    let download = async move || {
        let file = skin_files::game_file(skins.pack().await.as_ref()).await;
        Ok(match file.and_then(|file| downloads.give(file)) {
            Ok(true) => text::DOWNLOADED,
            Ok(false) => Phrase::NONE,
            Err(_) => words::DOWNLOAD_FAILED,
        })
    };
    let send = move || form.status.run(Phrase::NONE, async move { download().await });
    (
        form.view(fields.into_any(), Phrase::NONE.live(), words::DOWNLOAD_GAME, send),
        downloads.view(),
    )
        .into_any()
}
