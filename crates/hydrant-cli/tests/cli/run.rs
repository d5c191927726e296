use crate::{Ran, assert_refused, command, hydrant};
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

/// The dog walks 2, 2 and 1 into a wall, entering a pond on the second tick. Its centre ends at [9, 4].
fn walk(expected_x: u32) -> String {
    format!(
        "about = 'A walk.'
[[body]]
rect = [13, -20, 8, 40]
[[body]]
name = 'post'
circle = [0, 30, 1]
copies = {{ count = 2, offset = [5, 0] }}
[[body]]
name = 'pond'
kind = 'sensor'
rect = [11, 0, 2, 2]
[[body]]
name = 'dog'
kind = 'actor'
rect = [0, 0, 8, 8]
[[step]]
ticks = 3
do = [{{ move = 'dog', by = [2, 0] }}]
expect = [{{ body = 'dog', center = [{expected_x}, 4] }}]
"
    )
}

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let file = folder.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        }
        Self(folder)
    }

    fn run(&self, arguments: &[&str]) -> Ran {
        command(&["run"]).args(arguments).current_dir(&self.0).output().unwrap().into()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn the_scenarios_of_the_project_pass() {
    let ran = hydrant(&["run", "scenarios"]);
    let warnings: Vec<&str> = ran.stderr.lines().collect();
    assert_eq!((ran.code, warnings.len()), (0, 1), "{}{}", ran.stdout, ran.stderr);
    assert!(warnings[0].starts_with("warning: a tileset that nothing uses"), "{warnings:?}");
    assert!(ran.stdout.ends_with(" passed, 0 failed\n"));
}

#[test]
fn folders_are_searched_to_any_depth_for_scenarios_only() {
    let good = walk(9);
    let folder = Folder::with(&[("a.toml", &good), ("é b/c/D.TOML", &good), ("notes.txt", "?"), ("._a.toml", "?")]);
    let ran = folder.run(&["."]);
    assert_eq!((ran.code, &*ran.stdout, &*ran.stderr), (0, "2 passed, 0 failed\n", ""));
}

#[test]
fn a_failed_check_gives_its_place_and_values_and_exits_1() {
    let ran = Folder::with(&[("bad.toml", &walk(10)), ("good.toml", &walk(9))]).run(&["bad.toml", "good.toml"]);
    let report = "bad.toml:19: step 1, tick 3: center of dog: expected [10, 4], actual [9, 4]\n1 passed, 1 failed\n";
    assert_eq!((ran.code, &*ran.stdout), (1, report));
}

#[test]
fn an_unusable_file_exits_2_and_the_rest_still_run() {
    let typo = walk(9).replace("ticks", "tick");
    let stale = walk(9).replace("do = [", "do = [{ remove = 'dog' }, ");
    let folder =
        Folder::with(&[("typo.toml", &typo), ("stale.toml", &stale), ("bad.toml", &walk(0)), ("empty/a.txt", "")]);
    for (path, cause) in [
        ("typo.toml", "typo.toml:17: unknown key `tick`"),
        ("stale.toml", "stale.toml:18: `dog` has been removed"),
        ("missing.toml", "missing.toml: "),
        ("empty", "no scenario files"),
    ] {
        let ran = folder.run(&[path, "bad.toml"]);
        assert_refused(&ran, cause);
        assert!(
            ran.stdout.starts_with("bad.toml:19:") && ran.stdout.ends_with("0 passed, 2 failed\n"),
            "{}",
            ran.stdout
        );
    }
}

#[test]
fn a_trace_is_one_json_line_a_tick_and_nothing_else() {
    let ran = Folder::with(&[("a.toml", &walk(10))]).run(&["--trace", "a.toml"]);
    let line = |tick, x, on_wall, events| {
        let pond = r#""pond":{"center":[12.0,1.0],"on_floor":false,"on_wall":false,"on_ceiling":false}"#;
        let dog = format!(r#""dog":{{"center":[{x}.0,4.0],"on_floor":false,"on_wall":{on_wall},"on_ceiling":false}}"#);
        format!(r#"{{"tick":{tick},"bodies":{{{pond},{dog}}},"events":[{events}]}}"#)
    };
    let lines = [line(1, 6, false, ""), line(2, 8, false, r#""enter dog pond""#), line(3, 9, true, "")];
    assert_eq!(ran.stdout.lines().collect::<Vec<_>>(), lines);
    assert_eq!(ran.code, 1);
    assert!(ran.stderr.ends_with("0 passed, 1 failed\n"));
}

fn points(svg: &roxmltree::Document, title: &str) -> Vec<Vec<f64>> {
    let title = svg.descendants().find(|node| node.has_tag_name("title") && node.text() == Some(title)).expect(title);
    let points = title.parent().unwrap().attribute("points").unwrap().split(' ');
    points.map(|point| point.split(',').map(|number| number.parse().unwrap()).collect()).collect()
}

#[test]
fn a_drawing_shows_the_scene_and_the_path_the_right_way_up() {
    for (y, post_is_below) in [("down", true), ("up", false)] {
        let folder = Folder::with(&[("a.toml", &format!("y = '{y}'\n{}", walk(10)))]);
        assert_eq!(folder.run(&["a.toml", "--svg", "a.svg"]).code, 1);
        let text = folder.read("a.svg");
        let svg = roxmltree::Document::parse(&text).unwrap();
        let left = |title| points(&svg, title).iter().map(|point| point[0]).fold(f64::MAX, f64::min);
        let unit = (left("#1") - left("dog at the start")) / 13.0;
        let path = points(&svg, "path of dog");
        let along: Vec<f64> = path.iter().map(|point| ((point[0] - left("dog at the start")) / unit).round()).collect();
        assert_eq!(along, [4.0, 9.0]);
        assert_eq!(points(&svg, "post[1]")[0][1] > path[0][1], post_is_below);
    }
}

#[test]
fn a_path_turns_where_a_move_bounced_and_breaks_at_a_teleport() {
    let more =
        "[[step]]\ndo = [{ teleport = 'dog', center = [40, 0] }, { move = 'dog', by = [-30, 8], response = 'bounce' }]";
    let folder = Folder::with(&[("a.toml", &(walk(9) + more))]);
    assert_eq!(folder.run(&["a.toml", "--svg", "a.svg"]).code, 0);
    let text = folder.read("a.svg");
    let svg = roxmltree::Document::parse(&text).unwrap();
    let paths = svg.descendants().filter(|node| node.has_tag_name("polyline"));
    assert_eq!(paths.map(|path| path.attribute("points").unwrap().split(' ').count()).collect::<Vec<_>>(), [2, 3]);
}

#[test]
fn names_stay_text_in_svg_and_json() {
    let name = "</title><script>alert(\"&amp;\")</script> ]]> \\ é";
    let text = walk(9).replace("'dog'", &format!("'{name}'")).replace("'A walk.'", r#""<b>\u0001""#);
    let folder = Folder::with(&[("a.toml", &text)]);
    let ran = folder.run(&["a.toml", "--trace", "--svg", "a.svg"]);
    let tick: Value = serde_json::from_str(ran.stdout.lines().nth(1).unwrap()).unwrap();
    assert_eq!(tick["bodies"][name]["center"], json!([8.0, 4.0]));
    assert_eq!(tick["events"], json!([format!("enter {name} pond")]));
    let text = folder.read("a.svg");
    let svg = roxmltree::Document::parse(&text).unwrap();
    assert!(svg.descendants().any(|node| node.has_tag_name("text") && node.text() == Some(name)));
    assert!(!svg.descendants().any(|node| node.has_tag_name("script") || node.has_tag_name("b")));
}

#[test]
fn a_drawing_that_cannot_be_made_is_refused_and_overwrites_nothing() {
    let folder = Folder::with(&[("a.toml", &walk(9)), ("b.toml", &walk(9))]);
    assert_refused(&folder.run(&[".", "--svg", "a.svg"]), "one scenario, not 2");
    assert_refused(&folder.run(&["a.toml", "--svg", "nowhere/a.svg"]), "cannot write nowhere/a.svg");
    assert_refused(&folder.run(&["--svg", "a.toml", "b.toml"]), "looks like a scenario");
    assert_eq!(folder.read("a.toml"), walk(9));
}

#[test]
fn a_closed_pipe_changes_nothing_but_the_output() {
    let folder = Folder::with(&[("good.toml", &walk(9)), ("bad.toml", &walk(10))]);
    for (arguments, code) in
        [(&["good.toml"][..], 0), (&["--trace", "good.toml"], 0), (&["--trace", "."], 1), (&["no"], 2)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut program = command(&["run"]);
        program.args(arguments).current_dir(&folder.0).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(program.status().unwrap().code(), Some(code), "{arguments:?}");
    }
}
