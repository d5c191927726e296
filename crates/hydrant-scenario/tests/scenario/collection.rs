//! Every scenario under `scenarios/`, as it is written and told in other ways.

use hydrant::Vector;
use hydrant_scenario::{Runner, Scenario, Variation, find_scenarios};
use std::fs;
use std::path::Path;

/// Scenarios about what has no mirror image: a tie, which is broken toward negative x, or a left edge that is rounded.
const LEFT_IS_SPECIAL: &[&str] = &["cast-agrees-with-a-move"];
/// Scenarios about an exact tie, which is broken by age.
const OLDEST_WINS_A_TIE: &[&str] = &[];

fn scenarios() -> impl Iterator<Item = Scenario> {
    let files = find_scenarios(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scenarios")).unwrap();
    files.into_iter().map(|file| Scenario::open(file).unwrap_or_else(|error| panic!("{error}")))
}

fn stem(scenario: &Scenario) -> &str {
    scenario.path().file_stem().unwrap().to_str().unwrap()
}

fn first_problem(scenario: &Scenario) -> Option<String> {
    match Runner::new(scenario.clone()).and_then(|mut runner| runner.finish()) {
        Ok(failures) => failures.first().map(ToString::to_string),
        Err(error) => Some(error.to_string()),
    }
}

fn assert_none(problems: impl Iterator<Item = String>) {
    let problems: Vec<String> = problems.collect();
    assert!(problems.is_empty(), "{} scenarios failed:\n{}", problems.len(), problems.join("\n"));
}

/// A variation that fails is saved, so that it can be run and drawn by itself.
fn assert_all_pass(variation: Variation, label: &str, ties: &[&str]) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("variations");
    let can_vary = |scenario: &Scenario| scenario.level.is_none() || variation == Variation::Reversed;
    assert_none(scenarios().filter(|scenario| can_vary(scenario) && !ties.contains(&stem(scenario))).filter_map(
        |scenario| {
            let varied = scenario.varied(variation).unwrap();
            let problem = first_problem(&varied)?;
            let file = folder.join(format!("{}-{label}.toml", stem(&scenario)));
            fs::create_dir_all(&folder).unwrap();
            varied.save(&file).unwrap();
            Some(format!("{problem}\n    saved as {}", file.display()))
        },
    ));
}

#[test]
fn every_scenario_passes() {
    assert_none(scenarios().filter_map(|scenario| first_problem(&scenario)));
}

#[test]
fn every_scenario_passes_mirrored() {
    assert_all_pass(Variation::Mirrored, "mirrored", LEFT_IS_SPECIAL);
}

#[test]
fn every_scenario_passes_far_from_the_origin() {
    assert_all_pass(Variation::Shifted(Vector::new(-3_000_000_007.0, 1_000_000_003.0)), "shifted", &[]);
}

#[test]
fn every_scenario_passes_with_its_bodies_reversed() {
    assert_all_pass(Variation::Reversed, "reversed", OLDEST_WINS_A_TIE);
}

#[test]
fn every_scenario_says_what_it_is_about_and_checks_something() {
    let checks = |scenario: &Scenario| scenario.steps.iter().any(|step| step.always.len() + step.expect.len() > 0);
    assert_none(scenarios().filter(|s| s.about.is_empty() || !checks(s)).map(|scenario| stem(&scenario).to_owned()));
}

#[test]
fn every_scenario_reads_back_as_it_was_written() {
    for scenario in scenarios() {
        let again = Scenario::parse(&scenario.to_toml(), scenario.path()).unwrap();
        assert_eq!((&again.about, again.y_up), (&scenario.about, scenario.y_up));
        assert_eq!((&again.bodies, &again.steps), (&scenario.bodies, &scenario.steps));
        assert_eq!(again.to_toml(), scenario.to_toml());
    }
}

#[test]
fn variations_change_what_they_say() {
    let text = "body = [{ name = 'a', rect = [10, 20, 4, 6] }, { name = 'b', circle = [50, 0, 1] }]";
    let scenario = Scenario::parse(text, "").unwrap();
    let first_body = |variation| {
        let runner = Runner::new(scenario.varied(variation).unwrap()).unwrap();
        let (name, id) = runner.stage().named().next().unwrap();
        (name.to_owned(), <[f64; 2]>::from(runner.world().center(id).unwrap()))
    };
    assert_eq!(first_body(Variation::Mirrored), ("a".to_owned(), [-12.0, 23.0]));
    assert_eq!(first_body(Variation::Shifted(Vector::new(100.0, -200.0))), ("a".to_owned(), [112.0, -177.0]));
    assert_eq!(first_body(Variation::Reversed), ("b".to_owned(), [50.0, 0.0]));
}
