//! Each kind of check holds for the right value and fails for a wrong one.

use crate::run;

/// The dog walks 30 to the right over two flush blocks, through the first coin, and pushes the crate 4 into the wall.
const SCENE: &str = r#"
[[body]]
name = "floor"
rect = [-100, 0, 100, 10]
copies = { count = 2, offset = [100, 0] }

[[body]]
name = "wall"
tiles = { at = [40, -20], size = [10, 10], rows = ["i", "i"], palette = { i = { tag = 7 } } }

[[body]]
name = "gold coin"
kind = "sensor"
circle = [15, -5, 1]
copies = { count = 2, offset = [0, -50] }

[[body]]
name = "crate"
kind = "actor"
rect = [26, -8, 10, 8]
pushable = true

[[body]]
name = "dog"
kind = "actor"
rect = [-10, -8, 10, 8]
platformer = {}
user_data = 18446744073709551615

[[step]]
do = [{ move = "dog", by = [40, 0] }]
"#;

/// Checks in which `RIGHT|WRONG` stands for both values.
const CHECKS: &[&str] = &[
    "body = 'dog', center = <[25, -4]|[25, -4.00000001]>",
    "body = 'dog', center = [25.5, -4], within = <0.5|0.4>",
    "body = 'dog', center_x = <25|-4>",
    "body = 'dog', center_y = <-4|25>",
    "body = 'dog', position = <[20, -8]|[25, -4]>",
    "body = 'dog', bounds = [20, -8, 10, <8|9>]",
    "body = 'dog', moved_x = <30|40>",
    "body = 'crate', moved_x = <4|0>",
    "body = 'dog', moved_y = <0|30>",
    "body = 'dog', on_floor = <true|false>",
    "body = 'dog', on_wall = <true|false>",
    "body = 'dog', on_ceiling = <false|true>",
    "body = 'dog', touching = <['right', 'bottom']|['bottom']>",
    "body = 'dog', normal = <[-1, 0]|[1, 0]>",
    "body = 'dog', overlapping = <false|true>",
    "body = 'dog', floor = <'floor'|false>",
    "body = 'dog', floor = <'floor[1]'|'floor[0]'>",
    "body = 'dog', floor = { normal = <[0, -1]|[0, 1]> }",
    "body = 'dog', contacts = <['crate']|['wall']>",
    "body = 'dog', contacts = <1|2>",
    "body = 'dog', crossed = <[]|['crate']>",
    "body = 'dog', crushes = <[]|['crate']>",
    "body = 'dog', displaced = [{ body = 'crate', by = [<4|14>, 0] }]",
    "body = 'dog', sensors = <[]|['gold coin']>",
    "body = 'dog', user_data = 1844674407370955161<5|4>",
    "body = 'dog', exists = <true|false>",
    "events = <['enter dog gold coin', 'exit dog gold coin']|['exit dog gold coin', 'enter dog gold coin']>",
    "events = ['enter dog gold coin[<0|1>]', 'exit dog gold coin']",
    "events = ['enter dog gold coin tag <0|1>', 'exit dog gold coin']",
    "dry_run = 'dog', by = [-5, 0], position = <[15, -8]|[20, -8]>",
    "clip = 'dog', velocity = [3, -2], gives = <[0, -2]|[3, -2]>",
    "ray = [0, -15, 100, 0], hit = [<40|50>, -15]",
    "ray = [0, -15, 100, 0], miss = <false|true>",
    "ray = [0, -25, 100, 0], miss = <true|false>",
    "ray = [0, -15, 100, 0], first = { cell = [0, <0|1>] }",
    "ray = [0, -15, 100, 0], first = { tag = <7|0> }",
    "ray = [0, -15, 100, 0], first = { fraction = <0.4|0.5> }",
    "ray = [0, -4, 100, 0], all = <['dog', 'crate', 'wall']|['crate', 'dog', 'wall']>",
    "ray = [0, -4, 100, 0], filter = { exclude = ['dog'] }, first = <'crate'|'dog'>",
    "ray = [0, -4, 100, 0], filter = { tag = 7 }, first = <'wall'|'dog'>",
    "ray = [5, -4, 0, 100], filter = { exclude = ['floor'] }, miss = <true|false>",
    "cast = { circle = [0, -15, 2] }, by = [100, 0], first = { fraction = <0.38|0.4>, body = 'wall' }, within = 1e-6",
    "point = [15, -55], filter = { kinds = ['sensor'] }, finds = <['gold coin[1]']|[]>",
    "point = [25, -4], filter = { mask = <1|2> }, finds = ['dog']",
    "region = { rect = [-5, 1, 10, 1] }, finds = ['floor', <'floor[0]'|'dog'>]",
    "region = { rect = [-5, 1, 10, 1] }, finds = ['floor[0]', 'floor[<1|0>]']",
    "probe = 'dog', offset = [1, 0], finds = <['crate']|[]>",
    "fit = 'dog', shape = { rect = [0, 0, <10|11>, 8] }, fits = true",
    "touches = 'dog', side = <'right'|'left'>, finds = ['crate']",
];

#[test]
fn each_check_tells_right_from_wrong() {
    for check in CHECKS {
        let [start, right, wrong, end] = check.split(['<', '|', '>']).collect::<Vec<_>>()[..] else {
            panic!("{check}")
        };
        let failures = |value| run(&format!("{SCENE}expect = [{{ {start}{value}{end} }}]")).unwrap();
        assert_eq!(failures(right), [""; 0], "{check}");
        assert_eq!(failures(wrong).len(), 1, "{check}");
    }
}

const WALK: &str = "body = [{ rect = [15, 0, 5, 5] }, { name = 'dog', kind = 'actor', rect = [0, 0, 5, 5] }]
[[step]]
ticks = 2
[[step]]
ticks = 9
do = [{ move = 'dog', by = [4, 0] }]
";

#[test]
fn a_failure_gives_its_place_and_both_values() {
    assert_eq!(
        run(&format!("{WALK}always = [\n{{ body = 'dog', moved_y = 0 }},\n{{ body = 'dog', moved_x = 4 }}]")).unwrap(),
        ["test.toml:9: step 2, tick 5: moved_x of dog: expected 4, actual 2"]
    );
}

#[test]
fn expect_is_checked_only_after_the_last_tick() {
    assert_eq!(
        run(&format!("{WALK}expect = [{{ body = 'dog', center = [0, 0] }}]")).unwrap(),
        ["test.toml:7: step 2, tick 11: center of dog: expected [0, 0], actual [12.5, 2.5]"]
    );
}

#[test]
fn a_check_with_nothing_to_look_at_fails() {
    let failure = |step: &str| run(&format!("{WALK}[[step]]\n{step}")).unwrap().concat();
    assert!(
        failure("do = [{ remove = 'dog' }]\nexpect = [{ body = 'dog', on_floor = false }]").ends_with("been removed")
    );
    assert!(failure("expect = [{ body = '#1', contacts = [] }]").ends_with("not moved yet"));
    assert!(failure("expect = [{ body = 'dog', reshaped = false }]").ends_with("not been given a shape"));
}

#[test]
fn the_first_step_sees_the_events_of_the_first_insertions() {
    let text =
        "body = [{ name = 'pond', kind = 'sensor', rect = [0, 0, 9, 9] }, { kind = 'actor', rect = [1, 1, 1, 1] }]
        step = [{ expect = [{ events = ['enter #2 pond'] }] }, { expect = [{ events = [] }] }]";
    assert_eq!(run(text).unwrap(), [""; 0]);
}
