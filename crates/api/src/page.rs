//! The page's HTML, as the command line and the studio both put it together.

use crate::Backend;

/// A skin that comes with a page.
pub struct Skin {
    /// What the player's choice of it is stored as.
    pub id: String,
    /// Its pack, which has no `<` in it.
    pub json: String,
}

/// All that a page is made of.
pub struct Page<'a> {
    /// It links to some of the files by their plain names.
    pub template: &'a str,
    /// Each file's plain name, and the address that it has in this page.
    pub files: &'a [(String, String)],
    /// The page opens with the first.
    pub skins: &'a [Skin],
    /// Where it keeps its leaderboards.
    pub backend: &'a Backend,
}

impl Page<'_> {
    /// Every file gets an element with its `data-file`, by which the page's loader finds it.
    pub fn html(&self) -> String {
        let (mut html, mut others) = (self.template.to_owned(), String::new());
        for (name, address) in self.files {
            let (plain, link) =
                (format!("=\"{name}\""), format!("=\"{address}\" data-file=\"{name}\""));
            match self.template.contains(&plain) {
                true => html = html.replacen(&plain, &link, 1),
                false => others += &format!("<link href{link} />"),
            }
        }
        // The data comes last, so that nothing in a user's text is taken for a part of the template.
        html.replacen("<!--data-->", &(others + &self.data_tags()), 1)
    }

    /// The same for files whose addresses are `data:` URLs, with the licences that must go with them.
    pub fn single_file(&self, licences: &str) -> String {
        format!("{}<!--{licences}-->\n", self.html())
    }

    fn data_tags(&self) -> String {
        let offer = |Skin { id, json }: &Skin| {
            format!(r#"<script type="application/json" data-skin="{id}">{json}</script>"#)
        };
        let offers: String = self.skins.iter().map(offer).collect();
        // So that no value can end the tag.
        let json = serde_json::to_string(self.backend).unwrap_or_default().replace('<', "\\u003c");
        format!(r#"{offers}<script type="application/json" id="backend">{json}</script>"#)
    }
}
