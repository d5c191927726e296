//! A world, and beside it a plain list of what should be in it.

use crate::figures::{Dice, Figure, Piece, STEPS, steps, units};
use crate::oracle::{Hull, Pt, add, sub, turned};
use hydrant::*;

/// Half the side of the pen that random scenes are built in, in pixels.
pub const PEN: i64 = 100;

#[derive(Debug, Clone)]
pub struct Spec {
    pub kind: Kind,
    pub figure: Figure,
    pub at: Pt,
    pub degrees: f64,
    pub layer: u32,
    pub mask: u32,
    pub enabled: bool,
    pub one_way: Option<Side>,
    pub platformer: Option<Platformer>,
    pub pushable: bool,
    pub corner_assist: f64,
    pub detects: Kinds,
    pub host: Option<BodyId>,
}

impl Spec {
    pub fn new(kind: Kind, figure: Figure, at: Pt) -> Self {
        let (one_way, platformer, detects, host) = (None, None, Kinds::ACTORS, None);
        Self {
            kind,
            figure,
            at,
            degrees: 0.0,
            layer: 1,
            mask: !0,
            enabled: true,
            one_way,
            platformer,
            pushable: false,
            corner_assist: 0.0,
            detects,
            host,
        }
    }

    pub fn body(&self) -> Body {
        let body =
            Body::new(self.kind, self.figure.shape(self.at)).layer(self.layer).mask(self.mask).enabled(self.enabled);
        let body = body
            .angle(self.degrees)
            .corner_assist(self.corner_assist)
            .pushable_by(if self.pushable { !0 } else { 0 })
            .detects(self.detects);
        let body = self.one_way.into_iter().fold(body, Body::one_way);
        self.host.into_iter().fold(self.platformer.into_iter().fold(body, Body::platformer), Body::attached_to)
    }

    pub fn hull(&self) -> Hull {
        self.figure.hull([0, 0]).turned(self.degrees).shifted(self.at)
    }

    pub fn pieces(&self) -> Vec<Piece> {
        let place = |piece: Piece| Piece { hull: piece.hull.turned(self.degrees).shifted(self.at), ..piece };
        match self.degrees {
            _ if !self.enabled => Vec::new(),
            0.0 => self.figure.pieces(self.at),
            _ => self.figure.pieces([0, 0]).into_iter().map(place).collect(),
        }
    }

    pub fn kind_of(&self, piece: &Piece) -> Kind {
        if matches!(piece.tag, 5 | 6) { Kind::Sensor } else { self.kind }
    }

    pub fn is_one_way(&self, piece: &Piece) -> bool {
        self.kind_of(piece) == Kind::Solid && (self.one_way.is_some() || piece.tag == 4)
    }
}

#[derive(Clone)]
pub struct Scene {
    pub world: World,
    pub bodies: Vec<(BodyId, Spec)>,
}

impl Scene {
    pub fn empty(y_up: bool) -> Self {
        Self { world: if y_up { World::y_up() } else { World::new() }, bodies: Vec::new() }
    }

    /// A pen of no thickness, with solids of every shape in it.
    pub fn pen(dice: &mut Dice, one_ways: bool) -> Self {
        let mut scene = Self::empty(dice.rng.bool());
        let fence =
            [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]].map(|corner: Pt| corner.map(|v| v * PEN * dice.pixel));
        scene.add(Spec { layer: !0, ..Spec::new(Kind::Solid, Figure::Line(fence.to_vec()), [0, 0]) });
        for _ in 0..dice.rng.u8(4..16) {
            let mut spec = Spec::new(Kind::Solid, dice.any(32), dice.point(PEN));
            if one_ways && dice.chance(0.25) {
                spec.one_way = Some(dice.pick(&[Side::Top, Side::Top, Side::Top, Side::Left, Side::Bottom]));
            } else if let (false, Figure::Tiles { cells, .. }) = (one_ways, &mut spec.figure) {
                cells.iter_mut().for_each(|value| *value %= 4);
            } else if let (true, Figure::Parts(parts)) = (one_ways, &mut spec.figure) {
                parts[0].2 = 4;
            }
            scene.add(spec);
        }
        scene
    }

    /// A pen with actors in it.
    pub fn crowded(dice: &mut Dice) -> Self {
        let mut scene = Self::pen(dice, true);
        (0..dice.rng.u8(2..10)).for_each(|_| _ = scene.spawn_any(dice));
        scene
    }

    pub fn add(&mut self, spec: Spec) -> BodyId {
        let id = self.world.insert(spec.body()).unwrap_or_else(|error| panic!("{error}: {spec:?}"));
        self.bodies.push((id, spec));
        id
    }

    /// Adds an actor at a free place in the pen.
    pub fn spawn(&mut self, dice: &mut Dice, mut spec: Spec) -> Option<BodyId> {
        for _ in 0..50 {
            spec.at = dice.point(PEN - 26);
            let hull = spec.hull();
            if !self.blockers(None, !0).any(|(_, other)| other.overlaps(&hull)) {
                return Some(self.add(spec));
            }
        }
        None
    }

    /// An actor with any of the settings.
    pub fn spawn_any(&mut self, dice: &mut Dice) -> Option<BodyId> {
        let mut spec = Spec::new(Kind::Actor, dice.convex(12), [0, 0]);
        let sometimes = |dice: &mut Dice, most| if dice.rng.bool() { units([dice.length(0, most), 0])[0] } else { 0.0 };
        if dice.chance(0.65) {
            let settings = Platformer::new().step_height(sometimes(dice, 8)).corner_correction(sometimes(dice, 4));
            let up = dice.pick(&[Side::Top, Side::Top, Side::Top, Side::Top, Side::Bottom, Side::Left]);
            spec.platformer = Some(settings.max_slope(dice.pick(&[45.0, 45.0, 45.0, 20.0, 60.0])).up(up));
        } else {
            spec.corner_assist = sometimes(dice, 4);
        }
        spec.pushable = dice.chance(0.4);
        self.spawn(dice, spec)
    }

    pub fn spec(&self, id: BodyId) -> &Spec {
        &self.bodies.iter().find(|body| body.0 == id).unwrap().1
    }

    pub fn spec_mut(&mut self, id: BodyId) -> &mut Spec {
        &mut self.bodies.iter_mut().find(|body| body.0 == id).unwrap().1
    }

    pub fn of_kind(&self, kind: Kind) -> Vec<BodyId> {
        self.bodies.iter().filter(|body| body.1.kind == kind).map(|body| body.0).collect()
    }

    pub fn all_pieces(&self) -> Vec<(BodyId, &Spec, Piece)> {
        let bodies = self.bodies.iter();
        bodies.flat_map(|(id, spec)| spec.pieces().into_iter().map(move |piece| (*id, spec, piece))).collect()
    }

    fn pieces(&self, except: Option<BodyId>, mask: u32, one_ways: bool) -> impl Iterator<Item = (BodyId, Hull)> + '_ {
        let bodies = self.bodies.iter().filter(move |(id, spec)| Some(*id) != except && spec.layer & mask != 0);
        bodies.flat_map(move |(id, spec)| {
            let blocks =
                move |piece: &Piece| spec.kind_of(piece) != Kind::Sensor && (one_ways || !spec.is_one_way(piece));
            spec.pieces().into_iter().filter(blocks).map(|piece| (*id, piece.hull))
        })
    }

    /// What blocks from every side.
    pub fn blockers(&self, except: Option<BodyId>, mask: u32) -> impl Iterator<Item = (BodyId, Hull)> + '_ {
        self.pieces(except, mask, false)
    }

    /// Whether `hull` meets nothing that could block this actor, not even a one-way surface.
    pub fn is_clear(&self, actor: BodyId, hull: &Hull) -> bool {
        !self.pieces(Some(actor), self.spec(actor).mask, true).any(|(_, other)| other.overlaps(hull))
    }

    pub fn shift(&mut self, id: BodyId, by: Pt) {
        self.shift_and_turn(id, by, 0.0);
    }

    pub fn shift_and_turn(&mut self, id: BodyId, by: Pt, degrees: f64) {
        let pivot = self.spec(id).at;
        for (other, spec) in self.bodies.iter_mut().filter(|(other, spec)| *other == id || spec.host == Some(id)) {
            let expected = add(add(pivot, by), turned(sub(spec.at, pivot), degrees));
            spec.at = steps(self.world.position(*other).unwrap());
            spec.degrees = ((spec.degrees + degrees) * STEPS).round() / STEPS;
            // The place that a sensor is turned from has been rounded too.
            let slack = if *other == id || degrees == 0.0 { 0 } else { 2 };
            let (error, angle) = (sub(spec.at, expected), self.world.angle(*other).unwrap());
            assert!(
                error.iter().all(|v| v.abs() <= slack),
                "{other:?} is {error:?} from where {id:?} by {by:?} and {degrees} should put it: {spec:?}"
            );
            assert!(((spec.degrees - angle + 1.0).rem_euclid(360.0) - 1.0).abs() < 1e-9, "{other:?} is at {angle}");
        }
    }

    /// Whether the oracle can follow a turn of this body and its sensors exactly.
    pub fn can_turn(&self, id: BodyId) -> bool {
        self.bodies.iter().all(|(other, spec)| *other != id && spec.host != Some(id) || spec.figure.turns_exactly())
    }

    /// Moves a body, and follows it in the list by what the result says alone.
    pub fn go(&mut self, id: BodyId, delta: Pt, options: MoveOptions) -> Moved {
        let planned = self.world.dry_run_with(id, units(delta), options).unwrap();
        let moved = self.world.move_with(id, units(delta), options).unwrap();
        assert_eq!((planned.position, planned.displaced()), (moved.position, moved.displaced()), "the dry run differs");
        self.follow(id, &moved);
        moved
    }

    pub fn follow(&mut self, id: BodyId, moved: &Moved) {
        self.shift_and_turn(id, steps(moved.delta), moved.turned);
        moved.displaced().iter().for_each(|other| self.shift(other.body, steps(other.by)));
    }

    /// For a failure's message: a body and those near it.
    pub fn around(&self, id: BodyId) -> String {
        let near: Vec<_> = self.spec(id).pieces().iter().map(|piece| piece.hull.grown(2000)).collect();
        let mut text = format!("\ny up: {}\n{id:?} {:?}\n", self.world.is_y_up(), self.spec(id));
        for (actor, info) in self.of_kind(Kind::Actor).into_iter().filter_map(|it| Some((it, self.world.info(it)?))) {
            let BodyInfo { layer, mask, carries, carrier, .. } = info;
            text += &format!("  {actor:?} layer {layer}, mask {mask}, carries: {carries}, carrier: {carrier:?}\n");
        }
        for (other, spec) in self.bodies.iter().filter(|body| body.0 != id) {
            for piece in spec.pieces().iter().filter(|piece| near.iter().any(|hull| hull.overlaps(&piece.hull))) {
                text += &format!("  {other:?} {:?} one way: {} {:?}\n", spec.kind, spec.is_one_way(piece), piece.hull);
            }
        }
        text
    }
}
