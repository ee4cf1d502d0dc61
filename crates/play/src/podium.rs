//! Who stands on a group's podium.

use melonforge_game::Tier;

/// The picture that is called `nickname`, of those whose `names` are given from the smallest up. A skin may
/// be of the players' own faces, so no other picture can stand for a player.
pub fn picture_of<'a>(nickname: &str, names: impl IntoIterator<Item = &'a str>) -> Option<Tier> {
    let is_theirs = |name: &str| !name.is_empty() && name.eq_ignore_ascii_case(nickname);
    Tier::all().zip(names).find(|(_, name)| is_theirs(name.trim())).map(|(tier, _)| tier)
}
