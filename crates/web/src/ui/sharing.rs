//! A picture or a link to pass on. They go in a sheet whose body has a `.portrait` and then `.ways`.

use leptos::prelude::*;
use melonforge_game::Vec2;

use super::{Phrase, live};
use crate::browser::canvas::Pen;
use crate::browser::{files, in_app, sharing};

super::phrases! {
    SEND_PICTURE: "Send picture" "发送图片";
    SAVE_PICTURE: "Save picture" "保存图片";
    HOLD_PICTURE: "Press and hold the picture to save it, or open this page in a browser from the ••• menu."
        "长按图片即可保存或发送，也可以点右上角的 ••• 在浏览器打开。";
    COPY_LINK: "Copy link" "复制链接";
    COPIED: "Link copied!" "链接已复制！";
    COPY_BY_HAND: "Copy the selected link by hand." "请手动复制选中的链接。";
}

/// A sheet's body. `picture` is a `data:` URL, which is the only kind that WeChat lets a long press
/// save, or is empty until it is drawn. `more` goes under the buttons.
pub fn picture(
    picture: RwSignal<String>,
    description: Phrase,
    file_name: impl Fn() -> String + Copy + 'static,
    more: AnyView,
) -> AnyView {
    let ready = move || Some(picture.get_untracked()).filter(|url| !url.is_empty());
    let send = move |_| _ = ready().map(|url| sharing::send_picture(&file_name(), &url));
    let save = move |_| _ = ready().map(|url| files::save(&file_name(), &url));
    let (can_send, can_save) = (sharing::can_send_pictures(), !in_app::is_in_app());
    view! {
        <div class="portrait"><img alt=description.live() src=live::text(move || picture.get()) /></div>
        <div class="ways">
            <button type="button" class="primary" hidden=!can_send on:click=send>{SEND_PICTURE.live()}</button>
            <button type="button" class=if can_send { "" } else { "primary" } hidden=!can_save on:click=save>{SAVE_PICTURE.live()}</button>
            <p class="hold" hidden=can_save>{HOLD_PICTURE.live()}</p>
            {more}
        </div>
    }
    .into_any()
}

/// A link with a button that copies it, and `help` until that has been pressed. An empty one is left out.
pub fn link(link: String, label: Phrase, help: live::Live<String>) -> AnyView {
    link_with_class("", link, label, help)
}

/// The same, with a `class` for its button.
pub(super) fn link_with_class(
    class: &'static str,
    link: String,
    label: Phrase,
    mut help: live::Live<String>,
) -> AnyView {
    let (outcome, missing) = (RwSignal::new(None::<Phrase>), link.is_empty());
    let copy = move |_| {
        let copied = sharing::copy_from(".link input");
        outcome.set(Some(if copied { COPIED } else { COPY_BY_HAND }));
    };
    view! {
        <div class="link" hidden=missing>
            <input type="text" readonly aria-label=label.live() value=link />
            <button type="button" class=class on:click=copy>{COPY_LINK.live()}</button>
        </div>
        <p class="help" role="status">{live::text(move || outcome.get().map_or_else(&mut help, |it| it.get().into()))}</p>
    }
    .into_any()
}

/// The ground of a picture to share: white, with sunbeams from `centre`.
pub fn paint_sunbeams(pen: &Pen, size: Vec2, centre: Vec2) {
    const COUNT: u8 = 16;
    pen.begin_path().rectangle(Vec2::ZERO, size).fill("#fff");
    pen.begin_path();
    for ray in 0..COUNT {
        let turn = f64::from(ray) / f64::from(COUNT);
        pen.wedge(centre, size.y, turn, turn + 0.5 / f64::from(COUNT));
    }
    pen.fill("#fff6d6");
}
