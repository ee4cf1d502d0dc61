//! What file names and first bytes say.

use melonforge_skin::{Kind, name_from_file, natural_order};

#[test]
fn files_sort_as_people_count() {
    let sorted = [
        "1.png",
        "2 b.JPG",
        "03.png",
        "10.png",
        "Apple.png",
        "cat.png",
        "Cat 2.png",
        "cat 10.png",
        "猫2.png",
        "猫11.png",
    ];
    let mut names = sorted;
    names.reverse();
    names.sort_by(|a, b| natural_order(a, b));
    assert_eq!(names, sorted);
}

#[test]
fn a_name_drops_its_extension_and_its_number() {
    for (file, name) in [
        ("03 - Mimi.png", "Mimi"),
        ("1小猫.jpg", "小猫"),
        ("3D glasses.png", "3D glasses"),
        ("07.png", "07"),
        ("Mr. Toad.v2.png", "Mr. Toad.v2"),
    ] {
        assert_eq!(name_from_file(file), name);
    }
}

#[test]
fn a_type_comes_from_the_content() {
    let heads: [(&[u8], _); 10] = [
        (b"\xef\xbb\xbf<?xml version='1.0'?>\r\n<!-- a > b -->\n<!DOCTYPE svg [<!ENTITY a 'b'>]><svg>", Some(Kind::Svg)),
        (b"\r\n<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd'><svg width='cut sho", Some(Kind::Svg)),
        (b"Notes on <svg>", None),
        (b"<!doctype html><html><svg>", None),
        (b"BMW notes, and more of them", None),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1", Some(Kind::Heic)),
        (b"\0\0\0\x1cftypmif1\0\0\0\0avif", Some(Kind::Avif)),
        (b"\0\0\0\x18ftypisom\0\0\0\0mp41", None),
        (b"RIFF\0\0\0\0WAVE", None),
        (b"", None),
    ];
    for (head, kind) in heads {
        assert_eq!(Kind::of(head), kind, "{}", String::from_utf8_lossy(head));
    }
}
