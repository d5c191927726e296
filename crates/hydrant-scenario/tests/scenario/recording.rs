//! What is recorded replays exactly, through the text of a file.

use hydrant::{BodyId, Capsule, Cell, Circle, Origin, Platformer, Rect, Response, Vector, World};
use hydrant_scenario::{BodySpec, Change, Motion, Recorder, Runner, Scenario, Setting, ShapeSpec, TilesSpec};

/// Plays the text of a recording, and checks that every body ends where it did in the recording.
fn assert_replays(recorder: &Recorder) -> Scenario {
    let scenario = Scenario::parse(&recorder.scenario().to_toml(), "").unwrap();
    let mut runner = Runner::new(scenario.clone()).unwrap();
    assert_eq!(runner.finish().unwrap(), []);
    let places = |world: &World| world.bodies().map(|id| (id, world.bounds(id))).collect::<Vec<_>>();
    assert_eq!(places(runner.world()), places(recorder.world()));
    scenario
}

fn yard() -> (Recorder, BodyId) {
    let mut scenario = Scenario::default();
    let rows = ["#......#", "#..--..#", "#./##\\.#", "########"].map(String::from).to_vec();
    scenario.bodies = vec![
        BodySpec::solid(TilesSpec { size: Vector::new(32.0, 32.0), rows, ..TilesSpec::default() }),
        BodySpec::solid(ShapeSpec::from(Rect::new(150.0, 10.0, 20.0, 3.0)).rotated(100.0 / 3.0)).named("plank"),
        BodySpec::actor(Capsule::new(48.0, 20.0, 12.0, 20.0))
            .named("the \"dog\"\n\\ é")
            .origin(Origin::Feet)
            .with(Setting::Platformer(Some(Platformer::new().step_height(0.1 + 0.2)))),
    ];
    let recorder = Recorder::new(scenario).unwrap();
    let dog = recorder.stage().named().last().unwrap().1;
    (recorder, dog)
}

#[test]
fn a_session_of_every_kind_of_change_replays_exactly() {
    let (mut recorder, dog) = yard();
    let (grid, plank) = (recorder.stage().id("#1").unwrap(), recorder.stage().id("plank").unwrap());
    let mut balls = Vec::new();
    for tick in 0..600 {
        let time = f64::from(tick);
        recorder.move_by(plank, [(time / 9.0).sin(), 0.0]).unwrap();
        let walk = Motion::by([3.0 * (time / 70.0).sin(), 2.0 + 5.0 * (time / 7.0).cos()]);
        recorder.move_with(dog, Motion { drop_through: tick % 50 == 0, snap: tick % 7 != 0, ..walk }).unwrap();
        for &ball in &balls {
            recorder.move_with(ball, Motion { response: Response::Bounce, ..Motion::by([1.0 / 3.0, 1e-7]) }).unwrap();
        }
        match tick % 100 {
            10 | 20 => balls.push(recorder.insert(BodySpec::actor(Circle::new(100.0, -time, 2.0))).unwrap()),
            30 => _ = recorder.apply(balls.remove(0), Change::Remove).unwrap(),
            40 => {
                _ = recorder.apply(dog, Change::SetShape(Rect::new(0.0, 0.0, 12.0, 10.0 + time / 99.0).into())).unwrap()
            }
            50 => _ = recorder.apply(grid, Change::SetTile(Cell::new(tick / 100 + 1, 2), '.')).unwrap(),
            60 => {
                _ = recorder.apply(plank, Change::Set(vec![Setting::Layer(2), Setting::Enabled(tick > 300)])).unwrap()
            }
            70 => _ = recorder.apply(dog, Change::Teleport(Vector::new(60.0 + time / 7.0, 20.0))).unwrap(),
            _ => {}
        }
        recorder.end_tick();
    }
    assert_eq!(assert_replays(&recorder).ticks(), 600);
}

#[test]
fn like_ticks_share_a_step_and_an_open_tick_is_kept() {
    let (mut recorder, dog) = yard();
    assert_replays(&recorder);
    for _ in 0..50 {
        recorder.move_by(dog, [1.0, 1.0]).unwrap();
        recorder.end_tick();
    }
    recorder.move_by(dog, [-5.0, 0.0]).unwrap();
    assert_eq!(assert_replays(&recorder).steps.iter().map(|step| step.ticks).collect::<Vec<_>>(), [50, 1]);
}

#[test]
fn a_change_that_was_not_noted_fails_the_replay() {
    let (mut recorder, dog) = yard();
    recorder.world_mut().move_by(dog, [0.001, 0.0]).unwrap();
    assert_eq!(Runner::new(recorder.scenario()).unwrap().finish().unwrap().len(), 1);
    recorder.note(dog, Change::Move(Motion::by([0.001, 0.0])));
    assert_replays(&recorder);
}

#[test]
fn a_refused_change_is_not_recorded() {
    let (mut recorder, dog) = yard();
    recorder.move_by(dog, [f64::NAN, 0.0]).unwrap_err();
    recorder.insert(BodySpec::actor(Rect::new(0.0, 0.0, 0.0, 0.0))).unwrap_err();
    recorder.apply(dog, Change::Set(vec![Setting::Mask(0), Setting::CornerAssist(-1.0)])).unwrap_err();
    let ball = recorder.insert(BodySpec::actor(Circle::new(100.0, -50.0, 2.0))).unwrap();
    recorder.move_by(ball, [5.0, 0.0]).unwrap();
    recorder.move_by(dog, [0.0, 500.0]).unwrap();
    assert_replays(&recorder);
}

#[test]
fn a_recording_can_take_over_in_the_middle_of_a_script() {
    let text = "body = [{ name = 'dog', kind = 'actor', rect = [0, 0, 8, 8] }]
        step = [{ ticks = 9, do = [{ move = 'dog', by = [1, 0] }], expect = [{ body = 'dog', position = [9, 0] }] }]";
    for played in [0, 4, 9] {
        let mut runner = Runner::new(Scenario::parse(text, "").unwrap()).unwrap();
        (0..played).for_each(|_| assert!(runner.tick().unwrap().is_some()));
        let mut recorder = runner.into_recorder();
        let moved = recorder.move_by(recorder.stage().id("dog").unwrap(), [0.0, 2.0]).unwrap();
        assert_eq!(moved.position, Vector::new(played as f64, 2.0));
        assert_eq!(assert_replays(&recorder).ticks(), played + 1);
    }
}

#[test]
fn a_full_recording_keeps_the_part_that_fits() {
    let mut recorder = Recorder::new(Scenario::default()).unwrap();
    let dog = recorder.insert(BodySpec::actor(Rect::new(0.0, 0.0, 8.0, 8.0)).named("d".repeat(200))).unwrap();
    let mut ticks = 0;
    while !recorder.is_full() {
        ticks += 1;
        (0..100).for_each(|_| _ = recorder.move_by(dog, [ticks as f64, 0.0]).unwrap());
        recorder.end_tick();
    }
    recorder.move_by(dog, [0.0, 1.0]).unwrap();
    recorder.end_tick();
    let folder = tempfile::tempdir().unwrap();
    recorder.save(folder.path().join("long.toml")).unwrap();
    assert_eq!(recorder.scenario().ticks(), ticks);
    assert_eq!(Runner::new(recorder.scenario()).unwrap().finish().unwrap(), []);
}
