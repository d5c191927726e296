//! Any call that changes the world, made on the list too.

use crate::figures::{Dice, Figure, units};
use crate::oracle::{add, sub};
use crate::scene::{PEN, Scene, Spec};
use hydrant::*;

pub fn any_kinds(dice: &mut Dice) -> Kinds {
    dice.pick(&[Kinds::ACTORS, Kinds::ALL, Kinds::ALL, Kinds::SOLIDS | Kinds::SENSORS])
}

fn any_figure(dice: &mut Dice, kind: Kind) -> Figure {
    match kind {
        Kind::Actor => dice.convex(12),
        _ if dice.chance(0.2) => dice.tiles(&[0, 0, 1, 2, 5, 5, 6]),
        // The oracle cuts a polygon along spokes, and would miss a segment that lay exactly on one.
        _ => match dice.any(40) {
            Figure::Line(points) => Figure::Line((0..).zip(points).map(|(i, point)| add(point, [i, 3 * i])).collect()),
            figure => figure,
        },
    }
}

fn closes_a_circle(world: &World, body: BodyId, leader: Option<BodyId>) -> bool {
    let leader_of = |&body: &BodyId| world.info(body).and_then(|info| info.carrier.or(info.attached_to));
    std::iter::successors(leader, leader_of).any(|other| other == body)
}

/// The first `fixed` bodies are left alone.
pub fn change(dice: &mut Dice, scene: &mut Scene, fixed: usize) {
    if scene.bodies.len() < 4 || dice.chance(0.15) {
        let kind = dice.pick(&[Kind::Solid, Kind::Actor, Kind::Sensor]);
        let hosts = [scene.of_kind(Kind::Actor), scene.of_kind(Kind::Solid)].concat();
        let host = (kind == Kind::Sensor && !hosts.is_empty() && dice.chance(0.3)).then(|| dice.pick(&hosts));
        let platformer = (kind == Kind::Actor && dice.rng.bool()).then(Platformer::new);
        let spec = Spec::new(kind, any_figure(dice, kind), dice.point(PEN / 2));
        scene.add(Spec { host, platformer, pushable: kind == Kind::Actor, detects: any_kinds(dice), ..spec });
        return;
    }
    let (id, mut spec) = scene.bodies[dice.rng.usize(fixed..scene.bodies.len())].clone();
    match dice.rng.u8(..24) {
        0 => {
            scene.world.remove(id).unwrap();
            return scene.bodies.retain(|(other, spec)| *other != id && spec.host != Some(id));
        }
        1 => {
            let to = dice.point(PEN / 2);
            scene.world.teleport(id, units(to)).unwrap();
            return scene.shift(id, sub(to, spec.at));
        }
        2 => {
            spec.enabled = dice.chance(0.7);
            scene.world.set_enabled(id, spec.enabled).unwrap();
        }
        3 => {
            (spec.layer, spec.mask) = (dice.rng.u32(..4), dice.rng.u32(..4));
            scene.world.set_layer(id, spec.layer).and(scene.world.set_mask(id, spec.mask)).unwrap();
        }
        4 => {
            spec.figure = any_figure(dice, spec.kind);
            if !spec.figure.turns_exactly() && spec.degrees != 0.0 {
                return;
            }
            scene.world.force_shape(id, spec.figure.shape(dice.point(PEN))).unwrap();
        }
        5 => {
            spec.detects = any_kinds(dice);
            scene.world.set_detects(id, spec.detects).unwrap();
        }
        6 if spec.kind == Kind::Sensor => {
            spec.host = scene.of_kind(Kind::Actor).first().copied().filter(|_| dice.rng.bool());
            if closes_a_circle(&scene.world, id, spec.host) {
                return assert!(scene.world.set_attached_to(id, spec.host).is_err());
            }
            scene.world.set_attached_to(id, spec.host).unwrap();
        }
        7 if spec.kind == Kind::Actor => {
            let moved = scene.world.separate(id).unwrap();
            return scene.follow(id, &moved);
        }
        8 if spec.kind == Kind::Actor => {
            let carrier = Some(dice.pick(&scene.world.bodies().collect::<Vec<_>>())).filter(|&carrier| carrier != id);
            assert_eq!(closes_a_circle(&scene.world, id, carrier), scene.world.set_carrier(id, carrier).is_err());
        }
        9 if spec.kind == Kind::Solid => {
            spec.one_way = dice.pick(&[None, Some(Side::Top), Some(Side::Right)]);
            scene.world.set_one_way(id, spec.one_way).unwrap();
        }
        10 => scene.world = World::from_bytes(&scene.world.to_bytes()).unwrap(),
        8..12 if let Figure::Tiles { columns, cells, .. } = &mut spec.figure => {
            let (index, value) = (dice.rng.usize(..cells.len()), dice.rng.u16(..7));
            cells[index] = value;
            scene.world.set_tile(id, [index % *columns, index / *columns].map(|n| n as u32), value).unwrap();
        }
        16..20 if spec.kind == Kind::Actor => scene.world.set_carries(id, dice.chance(0.9)).unwrap(),
        20..22 if spec.kind == Kind::Actor => {
            spec.platformer = spec.platformer.map(|settings| settings.ledge_assist(units([dice.length(0, 6), 0])[0]));
            scene.world.set_platformer(id, spec.platformer).unwrap();
            scene.world.set_up(id, [dice.rng.f64() - 0.5, dice.pick(&[-1.0, 1.0, 0.1])]).unwrap();
        }
        22 if scene.can_turn(id) => {
            let degrees = dice.turn();
            scene.world.set_angle(id, spec.degrees + degrees).unwrap();
            return scene.shift_and_turn(id, [0, 0], degrees);
        }
        _ => {
            scene.go(id, sub(dice.point(PEN / 2), spec.at).map(|v| v / dice.pick(&[1, 4])), MoveOptions::new());
            return;
        }
    }
    *scene.spec_mut(id) = spec;
}
