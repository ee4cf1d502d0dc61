//! What file names and first bytes say.

use melonforge_skin::{
    Chunk, Kind, Upright, has_undefined_variable, name_from_file, natural_order,
};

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

#[test]
fn only_a_css_variable_with_no_value_and_no_fallback_is_undefined() {
    for (svg, is_undefined) in [
        ("<svg><path fill='var(--ink)'/></svg>", true),
        ("<svg style='--ink-2: red'><path fill='var(--ink )'/></svg>", true),
        ("<svg style='--ink : red'><path fill='var(--ink)'/></svg>", false),
        ("<svg><!-- x --><path fill='var(--ink, red)'/></svg>", false),
        ("<svg>var(--", false),
    ] {
        assert_eq!(has_undefined_variable(svg), is_undefined, "{svg}");
    }
}

#[test]
fn each_exif_orientation_can_be_turned_further_and_undone() {
    // Where the corner that is stored first belongs, for the values 1 to 8.
    let corners = [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0], [1, 0], [1, 1], [0, 1]];
    for (value, corner) in (1..).zip(corners) {
        let tag = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[value, 0, 0][..]].concat();
        let upright = Upright::of_exif(&tag);
        assert_eq!(Upright::of_exif(&[b"Exif\0\0", &tag[..]].concat()), upright);
        assert_eq!(upright.point([0.0; 2]), corner.map(|at| at as f32));
        assert_eq!(upright.size([4, 3]), if value > 4 { [3, 4] } else { [4, 3] });
        let [x, y] = upright.point([0.25, 0.125]);
        assert_eq!(upright.reversed().point([x, y]), [0.25, 0.125]);
        assert_eq!(upright.turned(1).point([0.25, 0.125]), [1.0 - y, x]);
    }
    assert_eq!(Upright::of_exif(b"MM\0*\xff\xff"), Upright::default());
}

#[test]
fn chunks_are_stepped_over_up_to_a_pngs_pixels() {
    let chunk = |is_exif, contents, length| Some(Chunk { is_exif, contents, length });
    assert_eq!(Chunk::of(Kind::Png, b"\0\0\0\x0deXIf"), chunk(true, 13, 25));
    assert_eq!(Chunk::of(Kind::Webp, b"VP8 \x0d\0\0\0"), chunk(false, 13, 22));
    assert_eq!(Chunk::of(Kind::Png, b"\0\0\0\x0dIDAT"), None);
    assert_eq!(Chunk::of(Kind::Webp, b"EXIF\x0d"), None);
}
