//! A shot never misses because its target moved first, and still leaves its shooter.

use crate::figures::{Dice, Figure, for_seeds, units};
use crate::scene::{Scene, Spec};
use hydrant::*;

const SHOTS: u32 = 2;

fn shot(dice: &mut Dice, at: [i64; 2]) -> Spec {
    let figure = if dice.rng.bool() { dice.rect(1, 4) } else { Figure::Round([dice.length(1, 2); 2]) };
    Spec { layer: SHOTS, mask: !SHOTS, ..Spec::new(Kind::Actor, figure, at) }
}

fn any_response(dice: &mut Dice) -> MoveOptions<'static> {
    MoveOptions::new().response(dice.pick(&[Response::Stop, Response::Bounce, Response::Cross]))
}

fn first_met(moved: &Moved) -> Option<&Contact> {
    moved.contacts().first().or(moved.crossed().first())
}

#[test]
fn a_charging_enemy_is_met_as_soon_as_the_two_overlap() {
    for_seeds(2000, |dice| {
        let mut scene = Scene::empty(dice.rng.bool());
        let spec = Spec { mask: !SHOTS, ..Spec::new(Kind::Actor, dice.convex(12), [dice.length(60, 100), 0]) };
        let (low, high) = spec.hull().extent(1);
        let enemy = scene.add(spec);
        let bullet = scene.add(shot(dice, [0, (low + high) / 2]));
        let (options, charge, flight) = (any_response(dice), [-dice.length(1, 3), 0], [dice.length(1, 20), 0]);
        for _ in 0..100 {
            scene.go(enemy, charge, MoveOptions::new());
            if dice.chance(0.2) {
                scene.world = World::from_bytes(&scene.world.to_bytes()).unwrap();
            }
            let [target, own] = [enemy, bullet].map(|id| scene.spec(id).hull());
            let moved = scene.go(bullet, flight, options);
            let met = first_met(&moved).map(|contact| (contact.body, contact.fraction));
            assert_eq!(met.is_some(), own.swept(flight).overlaps(&target), "{moved:?}{}", scene.around(bullet));
            if met.is_some() {
                return assert!(!own.overlaps(&target) || met == Some((enemy, 0.0)), "{moved:?}");
            }
        }
        panic!("they passed each other{}", scene.around(bullet));
    });
}

#[test]
fn a_shot_leaves_its_shooter_even_if_that_runs_after_it() {
    for_seeds(1000, |dice| {
        let mut scene = Scene::empty(dice.rng.bool());
        let radius = dice.length(8, 16);
        let spec = Spec { mask: !SHOTS, ..Spec::new(Kind::Actor, Figure::Round([radius; 2]), [0, 0]) };
        let center = [0, 1].map(|axis| spec.hull().extent(axis)).map(|(low, high)| (low + high) / 2);
        let shooter = scene.add(spec);
        let flight = [dice.length(4, 8) * dice.pick(&[-1, 1]), dice.length(-8, 8)];
        let muzzle = [0, 1].map(|axis| center[axis] + flight[axis]);
        let small = Figure::Round([dice.pixel / 2; 2]);
        let bullet = scene.add(Spec { figure: small, ..shot(dice, muzzle) });
        let options = any_response(dice);
        for _ in 0..20 {
            let moved = scene.go(bullet, flight, options);
            assert!(first_met(&moved).is_none() && moved.delta == units(flight).into(), "{moved:?}");
            scene.go(shooter, flight.map(|v| v / 2), MoveOptions::new());
        }
    });
}
