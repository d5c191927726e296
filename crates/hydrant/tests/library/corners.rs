//! Corners that are barely clipped, and doors that barely fit, from every side.

use crate::figures::{Dice, Figure, for_seeds, steps, units};
use crate::oracle::{Hull, Pt, turned};
use crate::scene::{Scene, Spec};
use hydrant::*;

/// A scene that is described as if the actor went toward positive x, and is then mirrored and turned by quarters.
struct Stage {
    scene: Scene,
    mirror: i64,
    degrees: f64,
}

impl Stage {
    fn new(dice: &mut Dice) -> Self {
        let (mirror, degrees) = (dice.pick(&[1, -1]), dice.pick(&[0.0, 90.0, 180.0, 270.0]));
        Self { scene: Scene::empty(false), mirror, degrees }
    }

    fn in_world(&self, [x, y]: Pt) -> Pt {
        turned([x, y * self.mirror], self.degrees)
    }

    fn boxed(&self, kind: Kind, corner: Pt, size: Pt) -> Spec {
        let hull = Hull::new(Hull::rect(corner, size).points.into_iter().map(|point| self.in_world(point)), 0);
        let [(left, right), (top, bottom)] = [0, 1].map(|axis| hull.extent(axis));
        Spec::new(kind, Figure::Rect([right - left, bottom - top]), [left, top])
    }

    /// From `x` on, between two values of y, in slices of any thickness.
    fn add_wall(&mut self, dice: &mut Dice, x: i64, [mut low, high]: Pt) {
        let (length, most) = (100 * dice.pixel, dice.pick(&[2, 200]));
        while low < high {
            let slice = dice.rng.i64(dice.pixel..=most * dice.pixel).min(high - low);
            self.scene.add(self.boxed(Kind::Solid, [x, low], [length, slice]));
            low += slice;
        }
    }

    /// With its corner of greatest x and y at zero.
    fn add_dog(&mut self, size: Pt, dress: impl Fn(Spec) -> Spec) -> BodyId {
        self.scene.add(dress(self.boxed(Kind::Actor, size.map(|side| -side), size)))
    }

    fn side_toward(&self, way: Pt) -> Side {
        match self.in_world(way) {
            [1, 0] => Side::Right,
            [-1, 0] => Side::Left,
            [0, 1] => Side::Bottom,
            _ => Side::Top,
        }
    }

    fn go(&mut self, dog: BodyId, delta: Pt) -> Pt {
        let moved = self.scene.go(dog, self.in_world(delta), MoveOptions::new());
        let [x, y] = turned(steps(moved.delta), -self.degrees);
        [x, y * self.mirror]
    }
}

/// An actor's size, how far it may be shifted, and how far it clips a corner: often just that far, or a step more.
fn measures(dice: &mut Dice) -> (Pt, i64, i64) {
    let reach = dice.rng.i64(dice.pixel..=6 * dice.pixel);
    let any = dice.rng.i64(dice.pixel / 4..=8 * dice.pixel);
    ([dice.length(10, 20), dice.length(10, 20)], reach, dice.pick(&[any, any, reach, reach + 1]))
}

#[test]
fn corner_assist_pays_for_its_shift_and_has_a_reach() {
    for_seeds(1000, |dice| {
        let (mut stage, (size, reach, clip)) = (Stage::new(dice), measures(dice));
        let (gap, ahead) = (dice.length(0, 4), dice.length(1, 30));
        stage.add_wall(dice, gap, [-clip, 60 * dice.pixel]);
        let dog = stage.add_dog(size, |spec| Spec { corner_assist: units([reach, 0])[0], ..spec });
        let expected = if clip <= reach { [gap + (ahead - clip).max(0), -clip.min(ahead)] } else { [gap, 0] };
        let went = stage.go(dog, [gap + ahead, 0]);
        // Once it is round the corner, it goes at least a lip's height past it.
        let past_corner = if clip < ahead && clip <= reach { gap + size[0].min(size[1]) / 1024 + 6 } else { 0 };
        let is_right = went[1] == expected[1] && (expected[0]..=expected[0].max(past_corner)).contains(&went[0]);
        assert!(is_right, "clipping {clip} with a reach of {reach}, it went {went:?}, not {expected:?}");
    });
}

#[test]
fn corner_assist_goes_by_the_wish_of_a_diagonal_move() {
    for_seeds(1000, |dice| {
        let (mut stage, (size, reach, clip)) = (Stage::new(dice), measures(dice));
        stage.add_wall(dice, 0, [-clip, 90 * dice.pixel]);
        let dog = stage.add_dog(size, |spec| Spec { corner_assist: units([reach, 0])[0], ..spec });
        let (ahead, aside) = (dice.length(20, 30), dice.length(-20, 20));
        let went = stage.go(dog, [ahead, aside]);
        let case = format!("by {ahead}, {aside}, clipping {clip} with a reach of {reach}, it went {went:?}");
        if aside >= 0 && (clip > reach || 2 * aside >= ahead) || aside < 0 && clip > reach.max(-aside) {
            return assert_eq!(went, [0, aside], "{case}");
        }
        // What it did not ask for of the shift comes off its way ahead, and the two legs are no longer than the move.
        let rest = [ahead - (clip + aside.min(0)).max(0), (aside + clip).min(aside.max(0))].map(|v| v as f64);
        let share = (((ahead as f64).hypot(aside as f64) - clip as f64) / rest[0].hypot(rest[1])).min(1.0);
        let expected = [rest[0] * share, rest[1].min(0.0) * share - clip as f64];
        let slack = (dice.pixel / 20) as f64;
        assert!((0..2).all(|axis| (went[axis] as f64 - expected[axis]).abs() < slack), "{case}, not {expected:?}");
    });
}

#[test]
fn a_jump_is_shifted_past_a_corner_and_a_dash_onto_a_ledge_at_no_cost() {
    for_seeds(2000, |dice| {
        let (mut stage, (size, reach, clip)) = (Stage::new(dice), measures(dice));
        let (ahead, aside) = (dice.length(1, 30), dice.pick(&[0, 1]) * dice.length(-12, 4));
        stage.add_wall(dice, 0, [-clip, 60 * dice.pixel]);
        let settings = match dice.rng.bool() {
            true => Platformer::new().up(stage.side_toward([1, 0])).corner_correction(units([reach, 0])[0]),
            false => Platformer::new().up(stage.side_toward([0, -1])).ledge_assist(units([reach, 0])[0]),
        };
        let dog = stage.add_dog(size, |spec| Spec { platformer: Some(settings), ..spec });
        let went = stage.go(dog, [ahead, aside]);
        let case = format!("{settings:?} by {ahead}, {aside}, clipping {clip}");
        assert_eq!(went, if clip <= reach { [ahead, aside.min(-clip)] } else { [0, aside] }, "{case}");
    });
}

#[test]
fn a_slide_enters_a_door_that_it_would_skip_but_a_dash_does_not() {
    for_seeds(1000, |dice| {
        let (mut stage, size) = (Stage::new(dice), [dice.length(10, 20), dice.length(10, 20)]);
        let (door, spare) = (dice.rng.i64(dice.pixel..4 * dice.pixel), dice.pick(&[0, 1, dice.pixel / 2]));
        stage.add_wall(dice, 0, [door - size[1] - 60 * dice.pixel, door - size[1]]);
        stage.add_wall(dice, 0, [door + spare, 90 * dice.pixel]);
        let dog = stage.add_dog(size, |spec| spec);
        let any = dice.rng.i64(5 * dice.pixel..30 * dice.pixel);
        let delta = [dice.length(1, 4), dice.pick(&[any, size[1], size[1] + 1])];
        let went = stage.go(dog, delta);
        let is_in_door = went[0] > 0 && (door..=door + spare).contains(&went[1]);
        assert!(if delta[1] <= size[1] { is_in_door } else { went == [0, delta[1]] }, "by {delta:?}: {went:?}");
    });
}

#[test]
fn a_ball_passes_a_door_of_its_own_width_and_never_goes_faster_for_it() {
    for_seeds(300, |dice| {
        let (mut stage, radius, pixel) = (Stage::new(dice), dice.length(4, 12), dice.pixel);
        for low in [radius, -radius - 60 * pixel] {
            stage.scene.add(stage.boxed(Kind::Solid, [0, low], [8 * pixel, 60 * pixel]));
        }
        let at = stage.in_world([-radius, dice.rng.i64(-radius / 2..radius / 2)]);
        let ball = stage.scene.add(Spec::new(Kind::Actor, Figure::Round([radius; 2]), at));
        let ahead = dice.length(1, 3);
        let (delta, mut gone) = ([ahead, dice.rng.i64(-ahead / 10..ahead / 10)], 0);
        for _ in 0..60 {
            let went = stage.go(ball, delta);
            assert!((0..=ahead * 51 / 50).contains(&went[0]), "by {delta:?} it went {went:?}");
            gone += went[0];
        }
        assert!(gone > 2 * radius + 8 * pixel, "by {delta:?} from {at:?} it went {gone}{}", stage.scene.around(ball));
    });
}

#[test]
fn a_slide_that_ends_past_a_wall_or_in_a_wide_door_is_not_cut_short() {
    for_seeds(300, |dice| {
        let (mut stage, size) = (Stage::new(dice), [dice.length(10, 20), dice.length(10, 20)]);
        let corner = dice.rng.i64(dice.pixel..4 * dice.pixel);
        stage.add_wall(dice, 0, [corner - size[1] - 60 * dice.pixel, corner - size[1]]);
        let dog = stage.add_dog(size, |spec| spec);
        let delta = [dice.length(1, 4), dice.rng.i64(5 * dice.pixel..10 * dice.pixel)];
        assert_eq!(stage.go(dog, delta), [0, delta[1]]);
    });
}
