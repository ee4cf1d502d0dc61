//! Expressions. Each drawing has its own calm face, in groups named `eyes` and `mouth`. In those
//! groups' units the eyes are at (±30, 0) and the mouth near (0, 20), so one set of parts fits all.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    /// A blink, or a nap.
    Shut,
    Wince,
    Worry,
    Joy,
}

const SHUT_EYES: &str = r#"<path d="M-40 0q10 10 20 0M20 0q10 10 20 0"/>"#;
const WINCING_EYES: &str = r#"<path d="M-39-8l18 8-18 8M39-8 21 0l18 8"/>"#;
const JOYFUL_EYES: &str = r#"<path d="M-40 4q10-16 20 0M20 4q10-16 20 0"/>"#;
const WORRIED_EYES: &str = r##"<g fill="#fff" stroke-width="3"><circle cx="-30" r="12.5"/><circle cx="30" r="12.5"/>
<path d="M49-6c7 10 9 19 0 19s-7-9 0-19z" fill="#8fdcff"/></g>
<path d="M-29-3h.1M29-3h.1" stroke-width="11"/><path d="M-39-18q12 0 19-7M39-18q-12 0-19-7"/>"##;

const WINCING_MOUTH: &str = r##"<rect x="-14" y="16" width="28" height="13" rx="6" fill="#fff"/>
<path d="M-5 17v11M5 17v11" stroke-width="2"/>"##;
const WORRIED_MOUTH: &str = r#"<path d="M-15 26q5-9 10-3t10 0 10 3"/>"#;
const JOYFUL_MOUTH: &str = r##"<path d="M-16 13q16 4 32 0c0 29-32 29-32 0z" fill="#8e2431"/>
<path d="M-6 28q6-3 12 0" stroke="#ff8a92" stroke-width="7"/>"##;

impl Mood {
    pub const ALL: [Self; 5] = [Self::Calm, Self::Shut, Self::Wince, Self::Worry, Self::Joy];

    pub(super) fn put_on(self, svg: &str) -> String {
        let (eyes, mouth) = match self {
            Self::Calm => (None, None),
            Self::Shut => (Some(SHUT_EYES), None),
            Self::Wince => (Some(WINCING_EYES), Some(WINCING_MOUTH)),
            Self::Worry => (Some(WORRIED_EYES), Some(WORRIED_MOUTH)),
            Self::Joy => (Some(JOYFUL_EYES), Some(JOYFUL_MOUTH)),
        };
        swap(swap(svg.into(), r#"<g id="eyes">"#, eyes), r#"<g id="mouth">"#, mouth)
    }
}

/// Hides the group that `tag` opens and shows `part` in its place.
fn swap(svg: String, tag: &str, part: Option<&str>) -> String {
    match part {
        Some(part) => svg.replace(tag, &[part, r#"<g display="none">"#].concat()),
        None => svg,
    }
}
