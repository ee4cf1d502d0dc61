//! The grid. Only the rows in sight and near it are in the document, so a full one is as light as any.

use gloo_events::EventListener;
use leptos::prelude::*;
use melonforge_forge::{ItemId, Kind};
use web_sys::{Element, KeyboardEvent};

use super::cell::{self, Cell};
use crate::browser::page;
use crate::forge::state::Forge;
use crate::forge::text;
use crate::ui::live;

/// The items that pass the filter, in order, each with the size of its group.
pub type Listed = Memo<Vec<(ItemId, usize)>>;

/// A cell's least width and its height, and the gaps after each, in px, as in `styles/grid.css`.
const COLUMN: (i32, i32) = (88, 7);
const ROW: (i32, i32) = (116, 9);
/// The spare rows are made this many ms after those in sight, which should not wait for them.
const SPARE_ROWS: usize = 2;
const SPARE_ROWS_MS: i32 = 250;
/// A grid with no more cells than this is whole, which suits screen readers and the browser's Find.
const FEW: usize = 60;

/// Which rows are in sight.
#[derive(Clone, Copy, PartialEq)]
struct VisibleRows {
    columns: usize,
    first_row: usize,
    rows: usize,
    /// How many more are kept ready above them and below.
    spare_rows: usize,
}

fn scroller() -> Option<Element> {
    page::find(".wh-scroll")
}

fn measure(spare_rows: usize) -> Option<VisibleRows> {
    let (scroller, grid) = scroller().zip(page::find(".wh-grid"))?;
    let width = grid.get_bounding_client_rect().width() as i32;
    let [columns, first_row, rows] = [
        ((width + COLUMN.1) / (COLUMN.0 + COLUMN.1)).max(1),
        scroller.scroll_top() / (ROW.0 + ROW.1),
        scroller.client_height() / (ROW.0 + ROW.1) + 1,
    ]
    .map(|count| count.max(0) as usize);
    Some(VisibleRows { columns, first_row, rows, spare_rows })
}

impl VisibleRows {
    /// The places of the cells to make, of `count`.
    fn cells(self, count: usize) -> std::ops::Range<usize> {
        if count <= FEW {
            return 0..count;
        }
        let first_row = self.first_row.min(count.div_ceil(self.columns).saturating_sub(self.rows));
        let rows =
            [first_row.saturating_sub(self.spare_rows), first_row + self.rows + self.spare_rows];
        rows[0] * self.columns..(rows[1] * self.columns).min(count)
    }
}

pub fn view(forge: Forge, kind: Kind, listed: Listed) -> impl IntoView {
    let visible = RwSignal::new(VisibleRows { columns: 1, first_row: 0, rows: 0, spare_rows: 0 });
    let look_with = move |spare_rows| {
        if let Some(now) = measure(spare_rows) {
            visible.try_maybe_update(|visible| (std::mem::replace(visible, now) != now, ()));
        }
    };
    // Under a dialog it cannot scroll, and a fuse-all is about to change every cell.
    let is_covered = live::steady(move || forge.dialog.read().is_some().into());
    let look =
        move || look_with(if is_covered.try_get_untracked() == Some(0) { SPARE_ROWS } else { 0 });
    live::effect(move || {
        if is_covered.get() > 0 {
            look();
        } else {
            page::after(SPARE_ROWS_MS, look);
        }
    });
    // Stored so that it lasts as long as the grid.
    StoredValue::new_local(EventListener::new(&window(), "resize", move |_| look()));
    live::effect(move || {
        forge.filter.track();
        scroller().inspect(|scroller| scroller.set_scroll_top(0));
        look_with(0);
        page::after(SPARE_ROWS_MS, look);
    });
    live::effect(move || make_room(visible.get(), listed.read().len()));
    let cells = move || {
        let (stock, listed) = (forge.stock.read(), listed.read());
        let near = listed[visible.get().cells(listed.len())].iter();
        near.filter_map(|&(id, like)| Some(Cell { item: stock.item(id).ok()?.clone(), like }))
            .collect::<Vec<_>>()
    };
    let nothing = move || match forge.filter.read().narrows() {
        true => text::NO_MATCH.get(),
        false => text::NOTHING_HERE.get(),
    };
    let scrolled = move |_| {
        forge.tip.maybe_update(|tip| tip.take().is_some());
        look();
    };
    view! {
        <div class="wh-scroll" on:scroll=scrolled>
            <div
                class="wh-grid"
                role="listbox"
                tabindex="0"
                aria-label=text::by_kind(kind, text::WAREHOUSE, text::MANUALS).live()
                aria-activedescendant=live::text(move || forge.selected.get().map(cell::element_id).unwrap_or_default())
                on:keydown=move |key| steer(forge, listed, visible.get_untracked(), &key)
            >
                <For each=cells key=Cell::clone children=move |it| cell::view(forge, kind, it) />
            </div>
            <p class="wh-empty" hidden=live::flag(move || !listed.read().is_empty())>{live::text(nothing)}</p>
        </div>
    }
}

/// Gives the grid the height of all its rows, with those that are left out above as padding.
fn make_room(visible: VisibleRows, count: usize) {
    let rows = [
        ("--rows-above", visible.cells(count).start / visible.columns),
        ("--rows", count.div_ceil(visible.columns)),
    ];
    if let Some(grid) = page::find(".wh-grid") {
        rows.iter().for_each(|(name, rows)| page::set_style(&grid, name, &rows.to_string()));
    }
}

/// The arrow keys, Home and End move the selection, and Enter goes on to its panel.
fn steer(forge: Forge, listed: Listed, visible: VisibleRows, key: &KeyboardEvent) {
    let listed = listed.read_untracked();
    let now = listed.iter().position(|(id, _)| Some(*id) == forge.selected.get_untracked());
    let by = |step: isize| now.map_or(0, |now| now.saturating_add_signed(step));
    let place = match key.key().as_str() {
        "ArrowLeft" => by(-1),
        "ArrowRight" => by(1),
        "ArrowUp" => by(-(visible.columns as isize)),
        "ArrowDown" => by(visible.columns as isize),
        "Home" => 0,
        "End" => usize::MAX,
        "Enter" | " " => {
            page::focus_quietly(".wh-side");
            by(0)
        }
        _ => return,
    };
    key.prevent_default();
    let place = place.min(listed.len().saturating_sub(1));
    forge.selected.set(listed.get(place).map(|(id, _)| *id));
    if let Some(scroller) = scroller() {
        let top = (place / visible.columns) as i32 * (ROW.0 + ROW.1);
        let lowest = top + ROW.0 + 2 * ROW.1 - scroller.client_height();
        scroller.set_scroll_top(scroller.scroll_top().max(lowest).min(top));
    }
}
