//! The shortcuts give the same answers as the slide loop.

use crate::boxes::yard;
use crate::figures::{Dice, Figure, for_seeds, units};
use crate::oracle::{Hull, Pt};
use crate::scene::{PEN, Scene, Spec};
use crate::trial::moves::assert_alike;
use hydrant::*;

const FOG: u32 = 1 << 31;

/// Something to cross that is near every move, so that none takes a shortcut.
fn fogged(world: &World) -> (World, impl Fn(&Part) -> Response + use<>) {
    let mut world = world.clone();
    let fog = world.insert(Body::solid(Rect::new(-1e6, -1e6, 2e6, 2e6)).layer(FOG)).unwrap();
    (world, move |part: &Part| if part.body == fog { Response::Cross } else { Response::Slide })
}

/// `turned` gives the world's vector for one along the ground and above it.
fn run_and_jump(dice: &mut Dice, mut scene: Scene, dog: BodyId, turned: impl Fn(Pt) -> Pt) {
    let ((mut twin, cross_fog), mut velocity) = (fogged(&scene.world), [dice.length(-3, 3), 0]);
    for tick in 0..400 {
        let delta = turned(velocity);
        let case = format!("by {delta:?} from {:?}", scene.spec(dog));
        let slow = twin.move_with(dog, units(delta), MoveOptions::new().respond(&cross_fog)).unwrap();
        assert!(!slow.crossed().is_empty(), "it took a shortcut");
        let quick = scene.go(dog, delta, MoveOptions::new());
        assert_alike(&quick, &slow, || format!("{case}{}", scene.around(dog)));
        let [events, expected] =
            [&mut scene.world, &mut twin].map(|world| Vec::from_iter(std::iter::from_fn(|| world.next_event())));
        assert_eq!(events, expected, "{case}");
        velocity[0] *= if tick % 40 == 20 { -1 } else { 1 };
        velocity[1] = match quick.touching.floor {
            true => dice.pick(&[-1, -1, -1, -1, -1, -1, 0, 8]) * dice.pixel / 2,
            false => (velocity[1] - dice.pixel / 2).max(-6 * dice.pixel),
        };
    }
    assert_eq!(fogged(&scene.world).0.checksum(), twin.checksum());
}

#[test]
fn among_any_shapes() {
    for_seeds(400, |dice| {
        let mut scene = if dice.rng.bool() { yard(dice) } else { Scene::crowded(dice) };
        for dog in scene.of_kind(Kind::Actor).repeat(4) {
            let delta = dice.point(4);
            for _ in 0..20 {
                let (mut twin, cross_fog) = fogged(&scene.world);
                // Those who are pushed must not be buried in the fog.
                for (id, spec) in &scene.bodies {
                    twin.set_mask(*id, if *id == dog { spec.mask | FOG } else { spec.mask & !FOG }).unwrap();
                }
                let slow = twin.dry_run_with(dog, units(delta), MoveOptions::new().respond(&cross_fog)).unwrap();
                assert_alike(&scene.world.dry_run(dog, units(delta)).unwrap(), &slow, || {
                    format!("by {delta:?}{}", scene.around(dog))
                });
                scene.go(dog, delta, MoveOptions::new());
            }
        }
    });
}

#[test]
fn on_hills_and_among_sensors() {
    for_seeds(150, |dice| {
        let (y_up, up) = (dice.rng.bool(), dice.pick(&[Side::Top, Side::Top, Side::Bottom, Side::Left]));
        // From along the ground and above it, to the world.
        let turned = |[along, above]: Pt| match up {
            Side::Left => [-above, along],
            _ => [along, if (up == Side::Top) == y_up { above } else { -above }],
        };
        let (mut scene, mut corner, pixel) = (Scene::empty(y_up), [-PEN * dice.pixel, 0], dice.pixel);
        while corner[0] < PEN * pixel {
            let run = dice.length(4, 20);
            let next = [corner[0] + run, corner[1] + dice.length(-16, 16) * run / (16 * pixel)];
            let bottom = corner[1].min(next[1]) - 8 * pixel;
            let hill = Hull::new([corner, next, [next[0], bottom], [corner[0], bottom]].map(turned), 0);
            let one_way = dice.chance(0.1).then_some(up);
            scene.add(Spec { one_way, ..Spec::new(Kind::Solid, Figure::Convex(hill.points), [0, 0]) });
            if dice.chance(0.2) {
                scene.add(Spec::new(Kind::Sensor, dice.convex(8), turned(corner)));
            }
            corner = next;
        }
        let at = turned([0, scene.bodies.len() as i64 * 3 * pixel]);
        let platformer = Some(Platformer::new().up(up).max_slope(dice.pick(&[45.0, 30.0])));
        let dog = scene.add(Spec { platformer, ..Spec::new(Kind::Actor, dice.convex(12), at) });
        if dice.chance(0.2) {
            scene.add(Spec { host: Some(dog), ..Spec::new(Kind::Sensor, dice.convex(8), at) });
        }
        run_and_jump(dice, scene, dog, turned);
    });
}

#[test]
fn in_one_or_two_layers_of_tiles() {
    for_seeds(200, |dice| {
        let (y_up, up) = (dice.rng.bool(), dice.pick(&[Side::Top, Side::Top, Side::Bottom]));
        let (mut scene, size) = (Scene::empty(y_up), [0, 1].map(|_| dice.pick(&[8, 16]) * dice.pixel));
        for layer in 0..dice.pick(&[1, 1, 2]) {
            let palette = dice.pick(&[&[1][..], &[1, 1, 1, 4], &[1, 1, 1, 1, 2, 3, 4, 5, 7, 8]]);
            let mut cells = vec![0; 24 * 24];
            for _ in 0..14 {
                let start = dice.rng.usize(..cells.len() - 8);
                cells[start..start + dice.rng.usize(2..8)].fill_with(|| dice.pick(palette));
            }
            (0..24 * 24).filter(|i| layer == 0 && (i % 24 % 23 == 0 || i / 24 % 23 == 0)).for_each(|i| cells[i] = 1);
            scene.add(Spec::new(Kind::Solid, Figure::Tiles { size, columns: 24, cells }, size.map(|side| -12 * side)));
        }
        let platformer = dice
            .chance(0.9)
            .then(|| Platformer::new().up(up).step_height(units([dice.pick(&[0, 0, 4]) * dice.pixel, 0])[0]));
        let spec = Spec { platformer, ..Spec::new(Kind::Actor, dice.rect(6, 20), [0, 0]) };
        if let Some(dog) = scene.spawn(dice, spec) {
            run_and_jump(dice, scene, dog, |[along, above]| {
                [along, if (up == Side::Top) == y_up { above } else { -above }]
            });
        }
    });
}

#[test]
fn in_ending_within_a_few_steps_of_a_round_touch() {
    for_seeds(300, |dice| {
        let (mut world, (sin, cos)) = (World::new(), dice.turn().to_radians().sin_cos());
        world.insert(Body::solid(Circle::new(0.0, 0.0, 10.0))).unwrap();
        let ball = world.insert(Body::actor(Circle::new(17.0 * cos, 17.0 * sin, 5.0))).unwrap();
        let (twin, cross_fog) = fogged(&world);
        for gap in 0..10 {
            let delta = Vector::new(cos, sin) * (units([gap, 0])[0] - 2.0);
            let slow = twin.dry_run_with(ball, delta, MoveOptions::new().respond(&cross_fog)).unwrap();
            assert_alike(&world.dry_run(ball, delta).unwrap(), &slow, || format!("{gap} steps short"));
            assert!(slow.touching.wall == (gap < 3) || (2..=4).contains(&gap), "{gap} steps short");
        }
    });
}
