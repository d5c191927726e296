//! What a move says that it met, and when.

use crate::figures::{Dice, Figure, for_seeds, steps, units};
use crate::oracle::{Hull, Pt, add, dot, sub, turned};
use crate::scene::{Scene, Spec};
use hydrant::*;

/// A few steps of rounding at each turn of a path.
const SLACK: i64 = 40;

fn share_of(way: Pt, share: f64) -> Pt {
    way.map(|v| (v as f64 * share).round() as i64)
}

fn is_on(contact: &Contact, hull: &Hull) -> bool {
    Hull::new([steps(contact.point)], SLACK).overlaps(hull)
}

/// A long straight wall through zero, in pieces, with its open side toward negative y before it is turned.
fn lay_wall(dice: &mut Dice, scene: &mut Scene, degrees: f64) {
    let (length, depth) = (dice.pick(&[25, 1200]) * dice.pixel, 20 * dice.pixel);
    for left in (-600 * dice.pixel..600 * dice.pixel).step_by(length as usize) {
        let corners = Hull::rect([left, 0], [length, depth]).turned(degrees).points;
        scene.add(Spec::new(Kind::Solid, Figure::Convex(corners), [0, 0]));
    }
}

#[test]
fn what_is_crossed_is_told_where_and_when_it_was_met() {
    for_seeds(400, |dice| {
        let (mut scene, pixel) = (Scene::empty(false), dice.pixel);
        let slant = dice.turn();
        let degrees = dice.pick(&[0.0, slant]);
        lay_wall(dice, &mut scene, degrees);
        let spec = Spec::new(Kind::Actor, dice.convex(8), turned([0, -60 * pixel], degrees));
        let (start, dog) = (spec.hull(), scene.add(spec));
        let ghost = |dice: &mut Dice| {
            let at = turned([dice.length(-20, 200), dice.length(-70, 0)], degrees);
            Spec { layer: 2, ..Spec::new(Kind::Solid, dice.convex(6), at) }
        };
        let ghosts: Vec<_> = (0..30).map(|_| scene.add(ghost(dice))).collect();

        let (along, into) = (dice.length(20, 200), dice.length(70, 120));
        let response = dice.pick(&[Response::Slide, Response::Bounce]);
        let respond = |part: &Part| if part.layer == 2 { Response::Cross } else { response };
        let (delta, options) = (turned([along, into], degrees), MoveOptions::new().respond(&respond));
        let moved = scene.world.move_with(dog, units(delta), options).unwrap();
        let case = || format!("by {delta:?} from {start:?}: {moved:#?}");

        let lowest = start.turned(-degrees).extent(1).1;
        let landing = -lowest as f64 / into as f64;
        let after = turned([along, if response == Response::Bounce { -into } else { 0 }], degrees);
        let place = |time: f64| add(share_of(delta, time.min(landing)), share_of(after, (time - landing).max(0.0)));
        let error = sub(steps(moved.delta), place(1.0));
        assert!(dot(error, error) < i128::from(SLACK * SLACK) * 4, "{}", case());
        assert!((moved.contacts()[0].fraction - landing).abs() < 1e-3, "{}", case());
        let is_one_surface = scene.bodies.len() == ghosts.len() + 2 || degrees % 90.0 == 0.0;
        assert!(moved.contacts().len() == 1 || !is_one_surface, "{}", case());

        let legs = [start.swept(place(landing)), start.shifted(place(landing)).swept(sub(place(1.0), place(landing)))];
        for ghost in ghosts {
            let hull = scene.spec(ghost).hull();
            let Some(contact) = moved.crossed().iter().find(|contact| contact.body == ghost) else {
                assert!(!legs.iter().any(|leg| leg.overlaps_deeply(&hull, SLACK)), "{ghost:?} is missing {}", case());
                continue;
            };
            let then = start.shifted(place(contact.fraction));
            let is_first_touch = then.grown(SLACK).overlaps(&hull)
                && !then.overlaps_deeply(&hull, SLACK)
                && is_on(contact, &hull)
                && is_on(contact, &then);
            assert!(
                if start.overlaps(&hull) { contact.fraction == 0.0 } else { is_first_touch },
                "{ghost:?} {}",
                case()
            );
        }
        assert!(moved.crossed().is_sorted_by_key(|contact| contact.fraction), "{}", case());
    });
}

#[test]
fn a_walk_over_hills_tells_each_slope_once_and_how_far_it_had_got() {
    for_seeds(300, |dice| {
        let (mut scene, pixel) = (Scene::empty(false), dice.pixel);
        let (mut corner, mut slopes, mut stretches) = ([-40 * pixel, 0], [-3, -2, -1, 1, 2, 3], Vec::new());
        dice.rng.shuffle(&mut slopes);
        for slope in [0].into_iter().chain(slopes).take(5) {
            let (start, way) = (corner, [20 * pixel, slope * 5 * pixel]);
            // Flush pieces are one surface.
            for _ in 0..3 {
                let below = [0, 200 * pixel];
                let piece = Figure::Convex(vec![[0, 0], way, add(way, below), below]);
                scene.add(Spec::new(Kind::Solid, piece, corner));
                corner = add(corner, way);
            }
            stretches.push((start[0], slope));
        }
        let wall = scene.add(Spec::new(Kind::Solid, Figure::Rect([pixel, 900 * pixel]), [250 * pixel, -500 * pixel]));
        let width = dice.length(4, 8);
        let spec = Spec::new(Kind::Actor, Figure::Rect([width, 8 * pixel]), [-30 * pixel, -8 * pixel]);
        let dog = scene.add(Spec { platformer: Some(Platformer::new()), ..spec });
        let asked = dice.length(300, 900);
        let moved = scene.go(dog, [asked, dice.length(100, 900) + 3 * asked], MoveOptions::new());

        let (last, floors) = moved.contacts().split_last().unwrap();
        let gone = (280 * pixel - width) as f64 / asked as f64;
        assert!(last.body == wall && (last.fraction - gone).abs() < 1e-4, "{moved:#?}");
        for (start, slope) in stretches {
            let normal = Vector::new(slope as f64, -4.0) * (1.0 / (slope as f64).hypot(4.0));
            // It gets onto a slope with its front foot or its back one.
            let times = [start - width, start].map(|x| (x + 30 * pixel).max(0) as f64 / asked as f64);
            let is_it = |contact: &&Contact| {
                (contact.normal - normal).length() < 1e-6
                    && (times[0] - 1e-4..times[1] + 59.0 * pixel as f64 / asked as f64).contains(&contact.fraction)
            };
            let found: Vec<_> = floors.iter().filter(is_it).collect();
            assert!(found.len() == 1 && found[0].fraction < times[1] + 1e-4, "at {start}: {moved:?}");
        }
    });
}

#[test]
fn every_contact_is_on_the_outside_of_its_body_and_in_order() {
    for_seeds(300, |dice| {
        let mut scene = Scene::pen(dice, true);
        let Some(dog) = scene.spawn_any(dice) else { return };
        for _ in 0..40 {
            let delta = dice.delta();
            let moved = scene.go(dog, delta, MoveOptions::new());
            let case = || format!("by {delta:?}: {moved:#?}{}", scene.around(dog));
            for contact in moved.contacts() {
                let pieces = scene.spec(contact.body).pieces();
                let mut named = pieces.iter().filter(|piece| (piece.cell, piece.tag) == (contact.cell, contact.tag));
                let outside = Hull::new([add(steps(contact.point), steps(contact.normal * 0.01))], 1);
                // At the tip of a very thin wedge, an actor stops a little short.
                assert!(
                    named.any(|piece| is_on(contact, &piece.hull.grown(720)) && !piece.hull.overlaps(&outside)),
                    "{}",
                    case()
                );
            }
            let times = moved.contacts().iter().map(|contact| contact.fraction);
            assert!([0.0].into_iter().chain(times).chain([1.0]).is_sorted(), "{}", case());
        }
    });
}

#[test]
fn a_car_is_told_of_what_it_is_eased_off_before_its_travel_and_after() {
    let mut world = World::new();
    let kerb = world.insert(Body::solid(Rect::new(-500.0, -18.0, 1000.0, 10.0))).unwrap();
    let wall = world.insert(Body::solid(Rect::new(100.0, -500.0, 10.0, 1000.0))).unwrap();
    let car = world.insert(Body::actor(Rect::new(-16.0, -8.0, 32.0, 16.0)).origin(Origin::Center)).unwrap();
    let told = |world: &World, delta: [f64; 2]| {
        let moved = world.dry_run_with(car, delta, MoveOptions::new().turn(20.0)).unwrap();
        let is_late = |contact: &Contact| (contact.body, contact.fraction > 0.0, contact.fraction == 1.0);
        (moved.turned == 20.0, Vec::from_iter(moved.contacts().iter().map(is_late)))
    };
    assert_eq!(told(&world, [0.0, 0.0]), (true, vec![(kerb, false, false)]));
    assert_eq!(told(&world, [200.0, 20.0]), (true, vec![(kerb, false, false), (wall, true, false)]));
    assert_eq!(told(&world, [10.0, -1.0]), (true, vec![(kerb, false, false)]));

    // In a lane of its own width it can turn only once it is out, where a lower verge presses on it.
    let lane = world.insert(Body::solid(Rect::new(-30.0, 8.0, 60.0, 10.0))).unwrap();
    world.teleport(kerb, [-30.0, -18.0]).unwrap();
    let verge = world.insert(Body::solid(Rect::new(-200.0, 9.0, 100.0, 10.0))).unwrap();
    let (is_whole, contacts) = told(&world, [-150.0, 0.0]);
    assert!(is_whole && contacts.contains(&(lane, false, false)), "{contacts:?}");
    assert_eq!(contacts.last(), Some(&(verge, true, true)));
}

#[test]
fn a_turning_actor_crosses_what_it_sweeps() {
    let mut world = World::new();
    let bushes = [[14.0, 14.0], [-14.0, 14.0]].map(|[x, y]| world.insert(Body::solid(Circle::new(x, y, 1.0))).unwrap());
    let plank = world.insert(Body::actor(Rect::new(-24.0, -2.0, 48.0, 4.0)).origin(Origin::Center)).unwrap();
    let moved = world.move_with(plank, [0.0, 0.0], MoveOptions::new().turn(90.0).response(Response::Cross)).unwrap();
    let crossed = Vec::from_iter(moved.crossed().iter().map(|contact| contact.body));
    assert_eq!((moved.turned, moved.delta, crossed), (90.0, Vector::ZERO, vec![bushes[0]]));
    assert_eq!(moved.contacts(), []);
}

#[test]
fn a_slanted_wall_of_many_pieces_is_one_contact() {
    for_seeds(200, |dice| {
        let (mut scene, pixel) = (Scene::empty(false), dice.pixel);
        let edge = [8 * pixel, dice.pick(&[-8, -3, 2, 5]) * pixel];
        for index in -20..40 {
            scene.add(Spec::new(Kind::Solid, Figure::Line(vec![[0, 0], edge]), edge.map(|v| v * index)));
        }
        let spec = Spec::new(Kind::Actor, dice.rect(4, 12), [0, -30 * pixel]);
        let dog = scene.add(Spec { platformer: Some(Platformer::new()), ..spec });
        for delta in [[dice.length(-8, 8), 80 * pixel], [dice.length(40, 100), dice.length(200, 300)]] {
            let moved = scene.go(dog, delta, MoveOptions::new());
            assert!(moved.contacts().len() == 1 && steps(moved.delta)[0] == delta[0], "{moved:#?}");
        }
    });
}

#[test]
fn of_two_surfaces_met_at_once_the_harder_response_decides() {
    use Response::{Bounce, Slide, Stop};
    for (responses, end) in [([Slide, Bounce], [-6.0, 7.0]), ([Bounce, Stop], [4.0, 2.0]), ([Slide, Stop], [4.0, 2.0])]
    {
        for is_swapped in [0, 1] {
            let mut world = World::new();
            let wall = |y| Body::solid(Rect::new(14.0, y, 10.0, 50.0));
            let walls = [-42.0, 8.0].map(|y| world.insert(wall(y)).unwrap());
            let dog = world.insert(Body::actor(Rect::new(0.0, 0.0, 10.0, 10.0))).unwrap();
            let respond = |part: &Part| responses[usize::from(part.body == walls[is_swapped])];
            let moved = world.move_with(dog, [14.0, 7.0], MoveOptions::new().respond(&respond)).unwrap();
            assert_eq!((moved.position, moved.contacts()[0].body), (end.into(), walls[is_swapped]));
        }
    }
}

#[test]
fn a_walker_that_bounces_off_a_slanted_wall_is_turned_straight_back() {
    let mut world = World::new();
    world.insert(Body::solid(Rect::new(-100.0, 10.0, 200.0, 10.0))).unwrap();
    let wall = world.insert(Body::solid(Shape::segment([20.0, 10.0], [30.0, -30.0]))).unwrap();
    let dog = world.insert(Body::actor(Rect::new(0.0, 0.0, 10.0, 10.0)).platformer(Platformer::new())).unwrap();
    let respond = |part: &Part| if part.body == wall { Response::Bounce } else { Response::Slide };
    let moved = world.move_with(dog, [25.0, 1.0], MoveOptions::new().respond(&respond)).unwrap();
    assert!((moved.position - Vector::new(-5.0, 0.0)).length() < 0.001 && moved.touching.floor, "{moved:?}");
}
