//! Saving a backup, and restoring one.

mod confirm;

use leptos::prelude::*;
use melonforge_game::{Mode, Tier};
use melonforge_saves::backup::Flaw;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;

use crate::app::{App, Backup, BackupFailure};
use crate::art::{Drawing, Mood, Outline};
use crate::browser::{files, page};
use crate::live;
use crate::text::Phrase;
use crate::widgets::{Icon, drawn_fruit, icon, sheet};

/// What the parts of the screen share.
#[derive(Clone, Copy)]
struct Screen {
    app: App,
    /// The file that waits for the player's yes.
    picked: RwSignal<Option<Backup>, LocalStorage>,
    /// How the last thing went, unless one is under way or none has been done.
    outcome: RwSignal<Option<Result<Phrase, BackupFailure>>>,
    busy: RwSignal<bool>,
}

impl Screen {
    /// Runs `work`, unless other work is under way. It may end after the screen has gone.
    fn run(self, work: impl Future<Output = Result<Phrase, BackupFailure>> + 'static) {
        if !self.busy.get_untracked() {
            self.busy.set(true);
            self.outcome.set(None);
            spawn_local(async move {
                self.outcome.try_set(Some(work.await));
                self.busy.try_set(false);
            });
        }
    }

    /// Reactive.
    fn remark(self) -> Phrase {
        match self.outcome.get() {
            _ if self.busy.get() => |text| text.backup.working,
            Some(outcome) => outcome.unwrap_or_else(explain),
            None => |_| "",
        }
    }

    /// Reactive.
    fn mood(self) -> Mood {
        match self.outcome.get() {
            Some(Err(_)) => Mood::Worry,
            Some(Ok(_)) if self.picked.read().is_none() => Mood::Joy,
            _ => Mood::Calm,
        }
    }
}

pub fn screen(app: App) -> AnyView {
    app.backup_offered.set(false);
    let screen = Screen {
        app,
        picked: RwSignal::new_local(None),
        outcome: RwSignal::default(),
        busy: RwSignal::default(),
    };
    let mascot = move || {
        Some(drawn_fruit(
            Drawing::of(Mode::Classic, Tier::LARGEST),
            screen.mood(),
            Outline::Wide(4),
        ))
    };
    let panel = move || {
        Some(screen.picked.get().map_or_else(|| choices(screen), |it| confirm::view(screen, it)))
    };
    let body = view! {
        <div class="keepsake" aria-hidden="true">{live::part(mascot)} <span>{icon(Icon::Shield)}</span></div>
        <div class="panel">
            {live::part(panel)}
            <p class="remark" role="status">{live::text(move || screen.remark()(app.text()))}</p>
        </div>
    };
    sheet(app, "backup", |text| text.backup.title, body.into_any())
}

fn choices(screen: Screen) -> AnyView {
    let app = screen.app;
    let save = move |_| {
        screen.run(async move {
            app.save_backup().await.map(|()| -> Phrase { |text| text.backup.saved })
        })
    };
    let pick =
        |_| _ = page::find(".backup input").map(|it| it.unchecked_into::<HtmlElement>().click());
    let open = move |event| {
        let Some(file) = files::take_picked(&event).pop() else { return };
        screen.run(async move {
            screen.picked.try_set(Some(Backup::open(&file).await?));
            Ok::<Phrase, _>(|_| "")
        });
    };
    let holds: Phrase = match app.ranks.site().server() {
        Some(_) => |text| text.backup.holds_with_server,
        None => |text| text.backup.holds,
    };
    view! {
        <p class="lead">{app.say(|text| text.backup.pitch)}</p>
        <p class="help">{app.say(holds)}</p>
        <div class="buttons">
            <button type="button" class="primary" on:click=save>{app.say(|text| text.backup.save)}</button>
            <button type="button" on:click=pick>{app.say(|text| text.backup.pick)}</button>
        </div>
        <input type="file" hidden on:change=open />
    }
    .into_any()
}

fn explain(failure: BackupFailure) -> Phrase {
    match failure {
        BackupFailure::Flawed(Flaw::NotABackup) => |text| text.backup.not_a_backup,
        BackupFailure::Flawed(Flaw::Newer) => |text| text.backup.newer,
        BackupFailure::Flawed(Flaw::CutShort) => |text| text.backup.cut_short,
        BackupFailure::Flawed(Flaw::Damaged) => |text| text.backup.damaged,
        BackupFailure::File => |text| text.backup.file_failed,
        BackupFailure::NoDatabase => |text| text.backup.no_database,
        BackupFailure::NotStored => |text| text.backup.not_stored,
    }
}
