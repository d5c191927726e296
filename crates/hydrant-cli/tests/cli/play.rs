use crate::{assert_refused, hydrant};

const MAP: &str = "scenarios/levels/maps/cellar.tmx";
const SCENARIO: &str = "scenarios/boxes/exact-fit-hole.toml";

#[test]
fn with_no_display_the_yard_is_told_in_words() {
    for arguments in [&[][..], &["play"]] {
        let ran = hydrant(arguments);
        assert_eq!((ran.code, &*ran.stderr), (0, ""));
        assert!(ran.stdout.starts_with("There is no display"), "{}", ran.stdout);
        assert!(ran.stdout.contains(hydrant_playground::walk_round_the_hydrant().unwrap().trim_end()));
    }
}

#[test]
fn a_file_or_a_screenshot_needs_a_display() {
    assert_refused(&hydrant(&["play", MAP, "--solid", "layer=Ground"]), "no display");
    assert_refused(&hydrant(&["play", SCENARIO]), "no display");
    assert_refused(&hydrant(&["play", "--screenshot", "never-written.png"]), "no display");
}

#[test]
fn a_bad_file_or_rule_is_reported_before_the_display_is_missed() {
    assert_refused(&hydrant(&["play", "attic.tmx"]), "attic.tmx");
    assert_refused(&hydrant(&["play", "Cargo.toml"]), "Cargo.toml:1: unknown key `workspace`");
    assert_refused(&hydrant(&["play", MAP, "--one-way", "layer=Grund"]), "Ground");
    assert_refused(&hydrant(&["play", MAP, "--sensor", "colour=red"]), "colour");
    assert_refused(&hydrant(&["play", MAP, "--level", "Attic"]), "Attic");
}

#[test]
fn an_option_that_would_do_nothing_is_refused() {
    assert_refused(&hydrant(&["play", "--solid", "shapes"]), "need a Tiled or LDtk file");
    assert_refused(&hydrant(&["play", SCENARIO, "--platformer"]), "need a Tiled or LDtk file");
    assert_refused(&hydrant(&["play", MAP, "--scene", "yard"]), "--scene");
    assert_refused(&hydrant(&["play", "--scene", "moon"]), "yard");
}
