//! `export` to a folder.

use crate::desk::Desk;
use crate::fixtures::*;

fn release(desk: &Desk) -> String {
    desk.read("site/service-worker.js")
        .lines()
        .next()
        .unwrap()
        .split("release")
        .last()
        .unwrap()
        .into()
}

#[test]
fn a_later_export_replaces_the_earlier_one_and_keeps_the_hosts_own_files() {
    let desk = desk_with([("a.png", png())]);
    desk.build("--max-parts 4");
    let own = ["site/CNAME", "site/logo.0123456789ab.png", "site/.git/HEAD"];
    own.iter().for_each(|name| desk.write(name, "mine"));
    desk.succeeds("export site");
    let (plain, first) = (desk.list("site"), release(&desk));
    assert!(plain.contains(&".nojekyll".into()));

    desk.succeeds("export site/ --skin pack");
    let sprites: Vec<_> = desk.list("site").into_iter().filter(|it| !plain.contains(it)).collect();
    assert!(sprites.len() == 1 && desk.read("site/index.html").contains(&sprites[0]));
    assert_ne!(release(&desk), first);
    desk.succeeds("export site --server https://example.org/melon");
    assert_ne!(release(&desk), first);
    desk.succeeds("export site");
    assert_eq!((desk.list("site"), release(&desk)), (plain, first));
    assert_eq!(own.map(|name| desk.read(name)), ["mine"; 3]);
}

#[test]
fn the_program_before_stays_for_pages_in_a_cache_until_a_later_one_replaces_it() {
    let desk = Desk::new();
    let export_over = |program: &str| {
        desk.write(&format!("site/{program}"), "an earlier release");
        desk.write("site/index.html", desk.read("site/index.html") + program);
        desk.succeeds("export site");
    };
    desk.succeeds("export site");
    let plain = desk.list("site");
    let kept = || Vec::from_iter(desk.list("site").into_iter().filter(|it| !plain.contains(it)));
    export_over("page.00000000000a.js");
    desk.succeeds("export site");
    assert_eq!(kept(), ["page.00000000000a.js"]);
    export_over("page.00000000000b.js");
    assert_eq!(kept(), ["page.00000000000b.js"]);
}

#[test]
fn another_site_is_refused_untouched() {
    for name in ["index.html", "service-worker.js"] {
        let desk = Desk::new();
        desk.write(&format!("blog/{name}"), "mine");
        desk.fails("export blog", &[name, "not from an earlier export", "another folder"]);
        assert_eq!(desk.list("blog"), [name]);
        assert_eq!(desk.read(&format!("blog/{name}")), "mine");
    }
}

#[test]
fn a_folder_is_made_with_its_parents_whatever_its_name() {
    let desk = Desk::new();
    desk.succeeds("export new/西瓜.github.io");
    assert!(desk.read("new/西瓜.github.io/index.html").starts_with("<!doctype html>"));
}
