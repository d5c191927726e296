//! A file that cannot be used is refused with its line and the cause. One that was merely saved oddly is not.

use crate::run;
use hydrant_scenario::{Scenario, find_scenarios};
use std::fs;

const DOG: &str = "[[body]]\nname = 'dog'\nkind = 'actor'\nrect = [0, 0, 8, 8]\n";

/// What follows the dog's four lines, the line at fault, and part of the message.
const REFUSED: &[(&str, usize, &str)] = &[
    ("layer = ", 5, "invalid TOML"),
    ("kind = 'solid'", 5, "duplicate key"),
    ("colour = 'brown'", 5, "unknown key `colour`"),
    ("platformer = { max_slop = 30 }", 5, "unknown key `max_slop`; the keys here are `max_slope`"),
    ("circle = [0, 0, 4]", 5, "`rect` and `circle` cannot be used together"),
    ("pushable = true\npushable_by = 2", 6, "cannot be used together"),
    ("layer = -1", 5, "`layer` needs a whole number from 0 to 4294967295, not -1"),
    ("layer = 1.5", 5, "not 1.5"),
    ("mask = 4294967296", 5, "not 4294967296"),
    ("origin = 'paws'", 5, "one of `shape`, `center`, `feet`, not the text \"paws\""),
    ("carrier = 'raft'", 1, "no body is named `raft`"),
    ("[[body]]\nname = 'cat'", 5, "needs one of `rect`, `circle`"),
    ("[[body]]\nrect = [0, 0, 8]", 6, "`rect` needs [x, y, width, height], not a list of 3"),
    ("[[body]]\nrect = [0, 0, 8, 8, 8]", 6, "not a list of 5"),
    ("[[body]]\nrect = [0, nan, 8, 8]", 6, "a finite number, not nan"),
    ("[[body]]\nrect = [0, 1e999, 8, 8]", 6, "1e999"),
    ("[[body]]\nrect = [0, '0', 8, 8]", 6, "not the text \"0\""),
    ("[[body]]\nrect = [0, 0, -8, 8]", 5, "-8"),
    ("[[body]]\npolygon = [[0, 0], [9, 9], [9, 0], [0, 9]]", 5, "cross"),
    ("[[body]]\nname = 'dog'\ncircle = [0, 0, 1]", 5, "already a body named `dog`"),
    ("[[body]]\nname = ''\ncircle = [0, 0, 1]", 5, "a name must have 1 to 200 bytes"),
    ("[[body]]\ntiles.size = [8, 8]\ntiles.rows = [\n'##',\n'#?',\n]", 9, "unknown tile `?`"),
    ("[[body]]\ntiles.size = [8, 8]\ntiles.rows = [\n'##',\n'#',\n]", 9, "a row has 1 tiles, but the first has 2"),
    ("[[body]]\ntiles = { size = [8, 8], rows = ['#'], palette = { '#' = {} } }", 6, "one character other than"),
    ("[step]\nticks = 1", 5, "write `[[step]]`"),
    ("[[step]]\nticks = 0", 6, "at least 1"),
    ("[[step]]\ndo = [{ mvoe = 'dog', by = [1, 0] }]", 6, "has only `mvoe`, `by`"),
    ("[[step]]\ndo = [{ move = 'dog' }]", 6, "`by` is missing"),
    ("[[step]]\ndo = [{ move = 'dog', by = [1, 0], center = [0, 0] }]", 6, "unknown key `center`"),
    ("[[step]]\ndo = [{ move = 'dog', by = [1e30, 0] }]", 6, ""),
    ("[[step]]\ndo = [\n{ separate = 'dog' },\n{ separate = 'cat' },\n]", 8, "no body is named `cat`"),
    ("[[step]]\ndo = [\n{ remove = 'dog' },\n{ separate = 'dog' },\n]", 8, "`dog` has been removed"),
    ("[[step]]\ndo = [{ set = 'dog' }]", 6, "needs one of `enabled`"),
    ("[[step]]\nexpect = [{ body = 'dog', within = 1 }]", 6, "needs one of `center`"),
    ("[[step]]\nexpect = [{ body = 'dog', moved_x = 0, within = -1 }]", 6, "0 or more"),
    ("[[step]]\nexpect = [{ body = 'dog', floor = 'lawn' }]", 6, "no body is named `lawn`"),
    ("[[step]]\nexpect = [{ body = 'dog[1]', moved_x = 0 }]", 6, "no body is named `dog[1]`"),
    ("[[step]]\nexpect = [{ events = ['enter dog pond'] }]", 6, "`enter dog pond` has a name that no body has"),
    ("[[step]]\nexpect = [{ events = ['squash dog'] }]", 6, "`squash dog` must be `enter BODY SENSOR`"),
    // An unknown name is found even where a failing check would have ended the run before it.
    ("[[step]]\nexpect = [{ body = 'dog', moved_x = 1 }]\n[[step]]\ndo = [{ remove = 'cat' }]", 8, "`cat`"),
    ("copies = { count = 0, offset = [8, 0] }", 1, "at least 1"),
    (
        "copies = { count = 1000001, offset = [8, 0] }",
        1,
        "1000001 bodies in all, and a scenario may have at most 1000000",
    ),
    (
        "[[body]]\npolyline = [[0, 0], [1, 0], [2, 1], [3, 0], [4, 1]]\ncopies = { count = 999999, offset = [8, 0] }",
        5,
        "points",
    ),
    ("[[step]]\nticks = 1000000\ndo = [{ insert = { circle = [0, 0, 1] } }]", 7, "bodies in all"),
    ("[[step]]\nticks = 9000000\n[[step]]\nticks = 18446744073709551615", 8, "at most 10000000"),
];

#[test]
fn each_mistake_is_refused_with_its_line_and_cause() {
    for (rest, line, cause) in REFUSED {
        let message = run(&format!("{DOG}{rest}")).expect_err(rest).to_string();
        assert!(message.starts_with(&format!("test.toml:{line}: ")) && message.contains(cause), "{rest}\n{message}");
    }
}

#[test]
fn limits_on_totals_are_enforced() {
    let refusal = |rest: String| run(&format!("{DOG}{rest}")).unwrap_err().message;
    let busy = format!("[[step]]\nticks = 10000000\ndo = [{}]", "{ separate = 'dog' },".repeat(11));
    assert!(refusal(busy).contains("110000000 actions and checks"));
    let row = "#".repeat(1000);
    let wide = format!(
        "[[body]]\ntiles = {{ size = [1, 1], rows = ['{row}'] }}\ncopies = {{ count = 70000, offset = [0, 1] }}"
    );
    assert!(refusal(wide).contains("70000000 cells"));
    let long = format!("[[step]]\nexpect = [{{ point = [0, 0], finds = [{}] }}]", "'dog',".repeat(1001));
    assert!(refusal(long).contains("at most 1000 entries"));
    assert!(refusal(format!("layer = {}", "[".repeat(100_000))).contains("invalid TOML"));
}

#[test]
fn a_file_that_is_empty_huge_missing_or_not_text_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let refusal = || Scenario::open(&file).unwrap_err().to_string();
    assert!(refusal().starts_with(&format!("{}: ", file.display())));
    assert!(find_scenarios(folder.path()).unwrap_err().message.contains("no scenario files"));
    fs::write(&file, "").unwrap();
    assert!(refusal().contains("is empty"));
    fs::write(&file, b"# fine\nabout = 'caf\xe9'").unwrap();
    assert!(refusal().contains("a.toml:2: this is not UTF-8"));
    fs::File::create(&file).unwrap().set_len(17 << 20).unwrap();
    assert!(refusal().contains("at most 16 MiB"));
}

#[test]
fn the_way_a_file_was_saved_or_typed_does_not_matter() {
    let clean = format!("{DOG}mask = 3\n[[step]]\nticks = 2\ndo = [{{ move = 'dog', by = [1000, 0] }}]\n");
    let canonical = |text: &str| Scenario::parse(text, "").unwrap().to_toml();
    for text in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace("ticks = 2", "ticks = 2.0"),
        clean.replace("mask = 3", "mask = 0b11"),
        clean.replace("[1000, 0]", "[+1_000.0, -0.0,]"),
        clean.replace("do = [{ move = 'dog', by = [1000, 0] }]", "[[step.do]]\nby = [1e3, 0]\nmove = 'dog'"),
    ] {
        assert_eq!(canonical(&text), canonical(&clean), "{text}");
    }
}
