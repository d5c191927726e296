//! What can be wrong with a move. Each fault is counted only where it is beyond doubt.

use super::geometry::{Figure, length, minus, plus};
use super::pieces::{Buckets, Piece};
use super::{DEPTH, Faults, SKIN, Step};
use crate::game::{Play, Scenery};
use crate::scene::{Platform, Scene, Solid, Vec2};

/// In degrees. Every engine is set to stand on 45.
const SURELY_A_FLOOR: f64 = 41.0;
/// A gap so small may be only an engine's rounding.
const TOUCHING: f64 = 5e-5;

type Test = fn(&Move) -> bool;

fn tests(Scene { game, stage, .. }: &Scene) -> Vec<(&'static str, Test)> {
    let is_alone = !game.actors_block;
    let all: [(&str, Test, bool); 7] = [
        ("overlaps", |it| it.overlaps(), true),
        ("tunnels", |it| it.tunnels(), matches!(game.play, Play::Fly(_))),
        ("snags", |it| it.snags_in_the_open(), is_alone && !game.is_platformer()),
        ("snags", |it| it.snags_walking(), is_alone && game.is_platformer()),
        ("false floor flags", |it| it.has_false_floor_flag(), is_alone && game.is_platformer()),
        ("falls through one-ways", |it| it.falls_through_a_one_way(), stage.is_some()),
        // Other scenery has ledges to walk off.
        ("hops", |it| it.hops(), game.scenery == Scenery::Terrain),
    ];
    all.into_iter().filter(|&(.., applies)| applies).map(|(name, test, _)| (name, test)).collect()
}

pub fn faults(scene: &Scene, solids: &Buckets<Piece>, actor: Figure, steps: &[Step]) -> Faults {
    let tests = tests(scene);
    let mut faults: Faults = tests.iter().map(|&(name, _)| (name, 0)).collect();
    for (tick, steps) in steps.chunks(scene.actors.len()).enumerate() {
        let piece = |platform: &Platform| Piece::of_solid(&Solid::Box(platform.centre(tick), Platform::HALF, 0.0));
        let platforms: Vec<_> = scene.stage.iter().flat_map(|stage| &stage.platforms).map(piece).collect();
        let blockers = steps.iter().filter(|_| scene.game.actors_block).map(|step| actor.at(step.to));
        let blockers = Buckets::new(blockers.collect(), |&figure| figure);
        for step in steps {
            let (start, end) = (actor.at(step.from), actor.at(step.to));
            let travel = length(step.delta).max(length(minus(step.to, step.from)));
            let within_reach = Figure { half: start.reach(), radius: 0.0, ..start }.grown(travel + 3.0 * SKIN);
            let mut pieces = solids.near(within_reach);
            pieces.extend(&platforms);
            pieces.retain(|piece| piece.bounds.gap(within_reach) <= 0.0);
            let is_carried = platforms.iter().any(|platform| platform.meets(start.grown(2.0 * SKIN)));
            let one_move = Move { step, start, end, pieces, actors: blockers.near(end), is_carried };
            for ((_, count), (_, test)) in faults.iter_mut().zip(&tests) {
                *count += usize::from(test(&one_move));
            }
        }
    }
    faults
}

/// A step, and what is near it.
struct Move<'a> {
    step: &'a Step,
    start: Figure,
    end: Figure,
    pieces: Vec<&'a Piece>,
    /// Those that block, where the tick leaves them. The mover is among them.
    actors: Vec<&'a Figure>,
    /// What a platform does to an actor is not the move's doing.
    is_carried: bool,
}

impl Move<'_> {
    fn solids(&self) -> impl Iterator<Item = &&Piece> {
        self.pieces.iter().filter(|piece| !piece.is_one_way)
    }

    fn any_meets(&self, figure: Figure) -> bool {
        self.pieces.iter().any(|piece| piece.meets(figure))
    }

    fn went(&self) -> Vec2 {
        minus(self.step.to, self.step.from)
    }

    fn is_jump(&self) -> bool {
        self.step.delta[1] < 0.0
    }

    fn overlaps(&self) -> bool {
        self.solids().any(|piece| piece.meets(self.end.grown(-DEPTH)))
            || self.actors.iter().filter(|other| other.gap(self.end) < -DEPTH).count() > 1
    }

    /// Its centre went through something, on a path that is straight.
    fn tunnels(&self) -> bool {
        self.solids().any(|piece| piece.ray_hit(self.step.from, self.went()) < 1.0)
    }

    /// A box round the actor at its start, at its end and at `goal`, with room for a skin.
    fn surroundings(&self, goal: Vec2) -> Figure {
        let path = Figure::around(&[self.step.from, self.step.to, goal]);
        Figure { half: plus(path.half, self.start.reach()), ..path }.grown(SKIN)
    }

    /// Over 5% of a move is lost, with nothing near its path.
    fn snags_in_the_open(&self) -> bool {
        let Step { from, delta, .. } = *self.step;
        length(self.went()) < 0.95 * length(delta) && !self.any_meets(self.surroundings(plus(from, delta)))
    }

    /// Over 5% of a walk is lost with no wall near. On a slope it takes half, since some engines lose 41% by design.
    fn snags_walking(&self) -> bool {
        let share = self.went()[0] / self.step.delta[0];
        if share >= 0.95 || self.is_jump() || self.is_carried {
            return false;
        }
        let surroundings = self.surroundings(plus(self.step.from, [self.step.delta[0], 0.0]));
        // Raised clear of the seams in a level floor.
        let above_the_feet = surroundings.at(minus(surroundings.centre, [0.0, SKIN + 2.0 * DEPTH]));
        let slopes_in = |figure| self.solids().flat_map(move |piece| piece.slopes_in(figure));
        let is_near_a_wall = slopes_in(above_the_feet).any(|degrees| degrees > SURELY_A_FLOOR);
        let is_on_a_slope = slopes_in(surroundings).any(|degrees| degrees % 90.0 != 0.0);
        !is_near_a_wall && (share < 0.5 || !is_on_a_slope)
    }

    /// It is set with nothing near the feet, or clear while the actor rests on a floor.
    fn has_false_floor_flag(&self) -> bool {
        let skinned = self.end.grown(SKIN);
        // Lowered, so that a ceiling does not count.
        let is_near_the_feet =
            |piece: &&Piece| piece.meets(skinned) && piece.meets(skinned.at(plus(self.step.to, [0.0, 2.0 * SKIN])));
        match self.step.on_floor {
            _ if self.is_jump() => false,
            true => !self.pieces.iter().any(is_near_the_feet),
            false => self.pieces.iter().any(|piece| self.rests_on(piece)),
        }
    }

    /// It touches the piece, and the gap would open nearly as fast as it rose.
    fn rests_on(&self, piece: &Piece) -> bool {
        const RISE: f64 = 0.1;
        // A box that only meets a ledge corner to corner is not on it.
        let narrowed = Figure { half: [(self.end.half[0] - 2.0 * DEPTH).max(0.0), self.end.half[1]], ..self.end };
        let (gap, raised) = (piece.gap(narrowed), piece.gap(narrowed.at(minus(self.step.to, [0.0, RISE]))));
        // A fall that happens to end a hair above the ground has not landed yet.
        let fell_freely = gap > 0.0 && (self.went()[1] - self.step.delta[1]).abs() < 1e-4;
        // Nor has one that slid over a crest and is leaving it.
        let behind = piece.gap(narrowed.at([self.step.from[0], self.step.to[1]]));
        let is_leaving = gap > TOUCHING && behind < gap - TOUCHING;
        gap.abs() < DEPTH && !fell_freely && !is_leaving && raised - gap > RISE * SURELY_A_FLOOR.to_radians().cos()
    }

    /// It went into one from straight above.
    fn falls_through_a_one_way(&self) -> bool {
        let was_over = |Figure { centre, half, .. }: Figure| {
            let (offset, reach) = (minus(centre, self.step.from), plus(half, self.start.reach()));
            offset[0].abs() < reach[0] - SKIN && offset[1] >= reach[1] - DEPTH
        };
        self.pieces
            .iter()
            .any(|piece| piece.is_one_way && was_over(piece.bounds) && piece.meets(self.end.grown(-DEPTH)))
    }

    /// It left the ground with no jump.
    fn hops(&self) -> bool {
        !self.is_jump() && self.any_meets(self.start.grown(SKIN / 2.0)) && !self.any_meets(self.end.grown(SKIN))
    }
}
