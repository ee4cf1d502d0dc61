//! Joins what two tabs have made of one skin, so that neither overwrites the other.

use melonforge_game::Tier;
use melonforge_play::saves::merge;

use super::draft::{Draft, Picture};

/// `None` is a skin that has been deleted, or does not exist yet.
pub(super) type Version<'a> = Option<&'a Draft>;

/// The joined skin, and the file names of our new pictures for which it has no room. Deleting a skin
/// removes the pictures that it was known to have, so it lives on if the other side has added any.
pub(super) fn drafts(
    base: Version,
    ours: Version,
    theirs: Version,
) -> (Option<Draft>, Vec<String>) {
    let Some(either) = ours.or(theirs) else { return (None, Vec::new()) };
    let keys = [base, ours, theirs].map(|draft| draft.map(Draft::picture_keys).unwrap_or_default());
    let joined = |key: &String| pictures([base, ours, theirs].map(|draft| draft?.picture(key)));
    let mut pictures: Vec<_> =
        merge::list(&keys[0], &keys[1], &keys[2]).iter().filter_map(joined).collect();
    let mut left_out = Vec::new();
    while pictures.len() > Tier::COUNT
        && let Some(place) = pictures.iter().rposition(|picture| !keys[2].contains(&picture.key))
    {
        left_out.push(pictures.remove(place).file_name);
    }
    let name = match (base, ours, theirs) {
        (Some(base), Some(ours), Some(theirs)) => {
            merge::value(&base.name, &ours.name, &theirs.name)
        }
        _ => either.name.clone(),
    };
    let is_gone = base.is_some() && ours.and(theirs).is_none() && pictures.is_empty();
    ((!is_gone).then(|| Draft { id: either.id.clone(), name, pictures }), left_out)
}

fn pictures(versions: [Option<&Picture>; 3]) -> Option<Picture> {
    let [Some(base), Some(ours), Some(theirs)] = versions else {
        return versions[1].or(versions[2]).cloned();
    };
    Some(Picture {
        key: ours.key.clone(),
        file_name: ours.file_name.clone(),
        name: merge::value(&base.name, &ours.name, &theirs.name),
        recipe: merge::value(&base.recipe, &ours.recipe, &theirs.recipe),
        fitted: merge::value(&base.fitted, &ours.fitted, &theirs.fitted),
    })
}
