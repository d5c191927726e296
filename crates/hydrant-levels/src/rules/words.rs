//! The names that people usually give things, as stems. `docs/levels.md` lists them.

pub const SOLID: &[&str] = &["collision", "collider", "collide", "collidable", "solid", "blocked", "blocking"];
pub const WALL: &[&str] = &["wall", "obstacle", "block", "platform"];
pub const GROUND: &[&str] = &["ground", "terrain", "floor"];
pub const ONE_WAY: &[&str] = &["oneway", "onewayplatform", "jumpthrough", "jumpthru", "semisolid"];
pub const SENSOR: &[&str] = &["sensor", "trigger", "ladder", "coin", "pickup", "collectable", "collectible"];
pub const LIQUID: &[&str] = &["water", "lava"];
pub const HAZARD: &[&str] = &["spike", "hazard", "isspike", "ishazard", "killzone", "deathzone"];
/// Words that mark a hazard among walls, though elsewhere they may be an enemy's or a weapon's.
pub const HARMFUL: &[&str] = &["spike", "spiky", "hazard", "hazardou", "lethal", "deadly", "damage", "hurt", "kill"];
/// With one of these, such a word tells what a thing suffers, as in "canTakeDamage".
pub const SUFFERS: &[&str] = &["take", "taken", "receive", "resist", "resistance", "immune", "be"];
/// Properties whose value says what a thing is.
pub const SORT: &[&str] = &["type", "kind", "clas", "category", "data"];
/// Values that mean "does not block". `false` and `0` do too.
pub const NO: &[&str] =
    &["none", "no", "off", "never", "disabled", "empty", "open", "passable", "walkable", "nonsolid", "nocollision"];
pub const PLAYER: &[&str] = &["playerspawn", "playerspawnpoint", "playerstart", "spawnplayer", "player", "hero"];
pub const START: &[&str] = &["spawn", "spawnpoint", "start", "startpoint", "startposition", "entrance"];

/// A name's letters in lower case, in the singular: "One-way platforms 2" gives "onewayplatform".
pub fn stem(name: &str) -> String {
    let mut letters: String = name.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    if letters.ends_with('s') {
        letters.pop();
    }
    letters
}

pub fn is(name: &str, stems: &[&str]) -> bool {
    stems.contains(&&*stem(name))
}

/// Whether a name has one of these among its words, as "spikes_up" and "isLethal" have.
pub fn has_word(name: &str, stems: &[&str]) -> bool {
    let letters: Vec<char> = name.chars().collect();
    let is_one_word =
        |a: &char, b: &char| a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase());
    letters.chunk_by(is_one_word).any(|word| is(&String::from_iter(word), stems))
}

/// The last name in a path such as `body.solid`.
pub fn member(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}

pub fn is_false(value: &str) -> bool {
    !crate::Value::Text(value.to_owned()).is_on()
}

/// Whether a property with this value says that its owner does not block.
pub fn says_open(path: &str, value: &str) -> bool {
    let is_about_blocking = has_word(path, SOLID);
    let is_a_switch = is(member(path), SOLID) || (is_about_blocking && is(member(path), &["enabled"]));
    (is_a_switch && is_false(value)) || (is_about_blocking && is(value, NO))
}
