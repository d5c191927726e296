//! A horde that chases a player who walks round the scene. The result is the share of the horde's distance from the
//! player that is gone at the end.

use crate::check::{self, Log, Step};
use crate::engines::{Engine, Hydrant, Likeness};
use crate::measure::Outcome;
use crate::scene::{SIZE, Scene, Vec2};
use dodgy_2d::{Agent, AvoidanceOptions, Obstacle};
use hydrant::{Body, Circle, Vector};
use hydrant_paths::Pathfinder;
use std::borrow::Cow;
use std::time::Instant;

const SPEED: f64 = 1.5;

/// Where the player is at each tick. It walks at 2, and slides round what it meets.
fn player(scene: &Scene) -> Vec<Vector> {
    let mut world = Hydrant::new(scene).world;
    let player = world.insert(Body::actor(Circle::new(SIZE / 2.0, SIZE / 2.0, 6.0)).mask(1)).unwrap();
    world.separate(player).unwrap();
    let walk = |tick: usize| {
        let (sin, cos) = (tick as f64 / 100.0).sin_cos();
        world.move_by(player, [2.0 * cos, 2.0 * sin]).unwrap().position
    };
    (0..scene.game.ticks).map(walk).collect()
}

/// `tick` is given the goal, and moves each of the places.
fn run(scene: &Scene, is_checked: bool, mut tick: impl FnMut(Vector, &mut [Vec2])) -> Outcome {
    let (goals, mut places, mut log) = (player(scene), scene.actors.clone(), Log::default());
    let start = Instant::now();
    for &goal in &goals {
        let before = is_checked.then(|| places.clone());
        tick(goal, &mut places);
        for (from, &to) in before.into_iter().flatten().zip(&places) {
            log.steps.push(Step { from, delta: [to[0] - from[0], to[1] - from[1]], to, on_floor: false });
        }
    }
    let nanoseconds = start.elapsed().as_nanos() as f64 / (goals.len() * places.len()) as f64;
    let distance =
        |places: &[Vec2]| places.iter().map(|&at| (goals[goals.len() - 1] - at.into()).length()).sum::<f64>();
    let mut faults = is_checked.then(|| check::faults(scene, &log, Likeness::EXACT));
    // A crowd bends each move, so only where it ends can be judged.
    faults.iter_mut().for_each(|faults| faults.retain(|(name, _)| *name == "overlaps"));
    Outcome { nanoseconds, result: Some(1.0 - distance(&places) / distance(&scene.actors)), faults }
}

pub fn hydrant(scene: &Scene, is_checked: bool) -> Outcome {
    let (Hydrant { mut world, actors, .. }, mut paths) = (Hydrant::new(scene), Pathfinder::new());
    run(scene, is_checked, |goal, places| {
        let wishes: Vec<_> = actors.iter().map(|&actor| paths.toward(&world, actor, goal).unwrap() * SPEED).collect();
        world.move_crowd(&actors, &wishes).unwrap();
        places.iter_mut().zip(&actors).for_each(|(place, &actor)| *place = world.position(actor).unwrap().into());
    })
}

/// It finds no paths, so each makes straight for the goal. It has no broad phase either, so it is given a grid.
pub fn dodgy(scene: &Scene, is_checked: bool) -> Outcome {
    const CELL: f64 = 24.0;
    const SIDE: usize = (SIZE / CELL) as usize + 1;
    const OPTIONS: AvoidanceOptions =
        AvoidanceOptions { obstacle_margin: 6.0, time_horizon: 4.0, obstacle_time_horizon: 4.0 };
    let single = |[x, y]: Vec2| dodgy_2d::Vec2::new(x as f32, y as f32);
    let cells_within = |[x, y]: Vec2, reach: f64| {
        let span = move |v: f64| ((v - reach) / CELL) as usize..=(((v + reach) / CELL) as usize).min(SIDE - 1);
        span(y).flat_map(move |row| span(x).map(move |column| row * SIDE + column))
    };
    let outline =
        |solid: &crate::scene::Solid| Obstacle::Closed { vertices: solid.corners().into_iter().map(single).collect() };
    let obstacles: Vec<_> = scene.solids.iter().map(outline).collect();
    let obstacles_near = |cell: usize| {
        let centre = [cell % SIDE, cell / SIDE].map(|index| (index as f64 + 0.5) * CELL);
        let near = scene.solids.iter().zip(&obstacles).filter(|(solid, _)| !solid.is_clear_of(centre, [CELL; 2]));
        near.map(|(_, obstacle)| Cow::Borrowed(obstacle)).collect::<Vec<_>>()
    };
    let obstacles_by_cell: Vec<_> = (0..SIDE * SIDE).map(obstacles_near).collect();
    let radius = scene.game.form.half()[0] as f32;
    let agent =
        |&at: &Vec2| Agent { position: single(at), velocity: single([0.0; 2]), radius, avoidance_responsibility: 1.0 };
    let (mut agents, mut members): (Vec<_>, _) =
        (scene.actors.iter().map(agent).collect(), vec![Vec::new(); SIDE * SIDE]);
    run(scene, is_checked, |goal, places| {
        members.iter_mut().for_each(Vec::clear);
        (0..places.len()).for_each(|index| cells_within(places[index], 0.0).for_each(|cell| members[cell].push(index)));
        let mut neighbours = Vec::new();
        let avoid = |(index, agent): (usize, &Agent)| {
            let others = cells_within(places[index], CELL).flat_map(|cell| &members[cell]).filter(|&&it| it != index);
            let is_near = |other: &&Agent| other.position.distance_squared(agent.position) < (CELL * CELL) as f32;
            neighbours.clear();
            neighbours.extend(others.map(|&other| &agents[other]).filter(is_near).map(Cow::Borrowed));
            let obstacles = cells_within(places[index], 0.0).next().map_or(&[][..], |cell| &obstacles_by_cell[cell]);
            let wish = (single(goal.into()) - agent.position).normalize_or_zero() * SPEED as f32;
            agent.compute_avoiding_velocity(&neighbours, obstacles, wish, SPEED as f32, 1.0, &OPTIONS)
        };
        let velocities: Vec<_> = agents.iter().enumerate().map(avoid).collect();
        for ((agent, velocity), place) in agents.iter_mut().zip(velocities).zip(places) {
            (agent.velocity, agent.position) = (velocity, agent.position + velocity);
            *place = agent.position.to_array().map(f64::from);
        }
    })
}
