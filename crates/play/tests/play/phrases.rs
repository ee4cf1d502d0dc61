//! Names and numbers in a phrase.

fn fill(phrase: &str, values: &[&str]) -> String {
    melonforge_play::phrase::fill(phrase, &mut values.iter().map(ToString::to_string))
}

#[test]
fn chinese_has_a_space_beside_a_latin_name_and_none_beside_its_own() {
    for phrase in ["等待{}加入", "等待 {} 加入"] {
        assert_eq!(fill(phrase, &["Mia"]), "等待 Mia 加入");
        assert_eq!(fill(phrase, &["小明"]), "等待小明加入");
    }
    assert_eq!(fill("第{}名/{} 人", &["1", "12"]), "第 1 名/12 人");
    assert_eq!(fill("{}夺冠", &["\u{2068}Mia\u{2069}"]), "\u{2068}Mia\u{2069} 夺冠");
}

#[test]
fn english_is_spaced_as_the_phrase_has_it() {
    assert_eq!(fill("{}'s game, with {}", &["小明", "阿狸"]), "小明's game, with 阿狸");
    assert_eq!(fill("{} wins by {}", &["{}", "3"]), "{} wins by 3");
}
