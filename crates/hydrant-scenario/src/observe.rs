//! Asks the world a check's question.

use crate::check::{FilterSpec, Query, Question};
use crate::fact::{ABSENT, Fact, Measure, Record};
use crate::names::{self, Happening};
use crate::stage::with_options;
use crate::{Error, Stage};
use hydrant::{BodyId, Cell, Contact, Filter, Kinds, Moved, Nearest, Part, Reshape, Side, Touching, Vector};
use hydrant_paths::{Path, PathOptions, Pathfinder};
use std::collections::HashMap;

/// What checks need to know that the world does not keep.
#[derive(Debug, Clone, Default)]
pub struct History {
    /// Where the bodies that this step checks were when the tick began.
    pub starts: HashMap<BodyId, Vector>,
    pub last_moves: HashMap<BodyId, Moved>,
    pub last_reshapes: HashMap<BodyId, Reshape>,
    /// Since the step began.
    pub happenings: Vec<Happening>,
}

pub struct Observer<'a> {
    pub stage: &'a Stage,
    pub history: &'a History,
}

impl Observer<'_> {
    /// The answer under one key, or why there is none, in words.
    pub fn answer(&self, question: &Question, key: &str) -> Result<Result<Fact, &'static str>, Error> {
        let named = question.body().map(|name| self.stage.names.id(name).ok_or_else(|| names::unknown(name)));
        let body = named.transpose().or_else(|error| if key == "exists" { Ok(None) } else { Err(error) })?;
        let exists = body.is_some_and(|body| self.stage.world.contains(body));
        let last_move = |body| self.history.last_moves.get(&body).ok_or("nothing: it has not moved yet");
        Ok(match (question, body) {
            _ if key == "exists" => Ok(Fact::Flag(exists)),
            (_, Some(_)) if !exists => Err("nothing: it has been removed"),
            (Question::Body(_), Some(body)) => match self.of_body(body, key)? {
                Some(fact) => Ok(fact),
                None if key == "reshaped" => Err("nothing: it has not been given a shape"),
                None => last_move(body).map(|moved| self.of_move(moved, key)),
            },
            (Question::DryRun(_, motion), Some(body)) => {
                let world = &self.stage.world;
                let moved =
                    with_options(motion, &self.stage.names, |options| world.dry_run_with(body, motion.by, options))?;
                Ok(of_place(moved.position, moved.delta, moved.touching, key)
                    .unwrap_or_else(|| self.of_move(&moved, key)))
            }
            (Question::Clip(_, velocity), Some(body)) => {
                last_move(body).map(|moved| Fact::Direction(moved.clip(*velocity)))
            }
            (Question::Toward(_, goal), Some(body)) => {
                Ok(Fact::Direction(Pathfinder::new().toward(&self.stage.world, body, *goal)?))
            }
            (Question::Query(query, filter), _) => Ok(self.of_query(query, filter, key)?),
            _ => Ok(list(&self.history.happenings, |happening| Fact::Happening(happening.clone()))),
        })
    }

    fn of_body(&self, body: BodyId, key: &str) -> Result<Option<Fact>, Error> {
        let world = &self.stage.world;
        Ok(match key {
            "center" => world.center(body).map(Fact::Point),
            "center_x" => world.center(body).map(|center| Fact::Number(Measure::X, center.x)),
            "center_y" => world.center(body).map(|center| Fact::Number(Measure::Y, center.y)),
            "bounds" => world.bounds(body).map(Fact::Bounds),
            "angle" => world.angle(body).map(|degrees| Fact::Number(Measure::Angle, degrees)),
            "user_data" => world.user_data(body).map(Fact::Whole),
            "floor" => Some(world.floor(body).map_or(ABSENT, |floor| self.contact(&floor))),
            "sensors" => Some(self.parts(&world.sensors_overlapping(body, Filter::new().kinds(Kinds::ALL))?)),
            "reshaped" => self.history.last_reshapes.get(&body).map(|&answer| Fact::Flag(answer == Reshape::Done)),
            _ => world.position(body).and_then(|position| {
                let start = self.history.starts.get(&body).copied().unwrap_or(position);
                of_place(position, position - start, world.touching(body).unwrap_or_default(), key)
            }),
        })
    }

    fn of_move(&self, moved: &Moved, key: &str) -> Fact {
        match key {
            "normal" => moved.contacts().first().map_or(ABSENT, |contact| Fact::Direction(contact.normal)),
            "turned" => Fact::Number(Measure::DeltaX, moved.turned),
            "overlapping" => Fact::Flag(moved.overlapping),
            "contacts" => self.contacts(moved.contacts()),
            "crossed" => self.contacts(moved.crossed()),
            "displaced" => list(moved.displaced(), |displaced| {
                Fact::Record(vec![("body", self.name(displaced.body)), ("by", Fact::Direction(displaced.by))])
            }),
            _ => list(moved.crushes(), |crush| {
                let bodies = [("body", crush.actor), ("by", crush.by), ("against", crush.against)];
                let names = bodies.map(|(key, body)| (key, self.name(body)));
                Fact::Record(names.into_iter().chain([("excess", Fact::Direction(crush.excess))]).collect())
            }),
        }
    }

    fn of_query(&self, query: &Query, spec: &FilterSpec, key: &str) -> Result<Fact, Error> {
        let (stage, world) = (self.stage, &self.stage.world);
        let has_tag = |part: &Part| spec.tag == Some(part.tag);
        let excluded: Vec<BodyId> = spec.exclude.iter().flat_map(|name| stage.names.covered_by(name)).collect();
        let mut filter = Filter::new().exclude(&excluded);
        filter = spec.mask.into_iter().fold(filter, Filter::mask);
        filter = spec.kinds.into_iter().fold(filter, Filter::kinds);
        filter = spec.one_ways.into_iter().fold(filter, Filter::one_ways);
        if spec.tag.is_some() {
            filter = filter.matching(&has_tag);
        }
        let build = |shape: &crate::ShapeSpec| shape.to_shape(world.is_y_up());
        let first = |hit: Option<Contact>| match key {
            "miss" => Fact::Flag(hit.is_none()),
            "hit" => hit.map_or(ABSENT, |hit| Fact::Point(hit.point)),
            _ => hit.map_or(ABSENT, |hit| self.contact(&hit)),
        };
        Ok(match query {
            Query::Ray { from, by } if key == "all" => self.contacts(&world.cast_ray_all(*from, *by, filter)?),
            Query::Ray { from, by } => first(world.cast_ray(*from, *by, filter)?),
            Query::Cast { shape, by } if key == "all" => {
                self.contacts(&world.cast_shape_all(build(shape)?, *by, filter)?)
            }
            Query::Cast { shape, by } => first(world.cast_shape(build(shape)?, *by, filter)?),
            Query::Nearest { point, radius } => match world.nearest(*point, *radius, filter)? {
                found if key == "miss" => Fact::Flag(found.is_none()),
                found => found.map_or(ABSENT, |found| self.nearest(&found)),
            },
            Query::Path { body, to, max_length } => {
                let mut options = max_length.iter().copied().fold(PathOptions::new(), PathOptions::max_length);
                if *spec != FilterSpec::default() {
                    options = options.filter(filter.kinds(spec.kinds.unwrap_or(Kinds::SOLIDS)));
                }
                of_path(&Pathfinder::new().find_with(world, stage.find(body)?, *to, options)?, key)
            }
            Query::Point(point) => self.parts(&world.at_point(*point, filter)?),
            Query::Region(shape) => self.parts(&world.in_shape(build(shape)?, filter)?),
            Query::Probe { body, offset } => self.parts(&world.probe(stage.find(body)?, *offset, filter)?),
            Query::Fit { body, offset, shape } => {
                Fact::Flag(world.fits(stage.find(body)?, *offset, build(shape)?, filter)?)
            }
            Query::Touches { body, side } => self.contacts(&world.touches(stage.find(body)?, *side, filter)?),
        })
    }

    fn name(&self, body: BodyId) -> Fact {
        Fact::Name(self.stage.names.label(body))
    }

    fn source(&self, body: BodyId, cell: Option<Cell>, tag: u32) -> Record {
        let cell = cell.map(|cell| ("cell", Fact::Cell(cell)));
        [("body", self.name(body))].into_iter().chain(cell).chain([("tag", Fact::Whole(tag.into()))]).collect()
    }

    fn contact(&self, contact: &Contact) -> Fact {
        let mut record = self.source(contact.body, contact.cell, contact.tag);
        record.push(("point", Fact::Point(contact.point)));
        record.push(("normal", Fact::Direction(contact.normal)));
        record.push(("fraction", Fact::Number(Measure::Plain, contact.fraction)));
        Fact::Record(record)
    }

    fn nearest(&self, &Nearest { part, point, distance, .. }: &Nearest) -> Fact {
        let place = [("point", Fact::Point(point)), ("distance", Fact::Number(Measure::Plain, distance))];
        Fact::Record(self.source(part.body, part.cell, part.tag).into_iter().chain(place).collect())
    }

    fn contacts(&self, contacts: &[Contact]) -> Fact {
        list(contacts, |contact| self.contact(contact))
    }

    fn parts(&self, parts: &[Part]) -> Fact {
        list(parts, |part| Fact::Record(self.source(part.body, part.cell, part.tag)))
    }
}

/// The keys that a body and a dry run have in common.
fn of_place(position: Vector, moved: Vector, touching: Touching, key: &str) -> Option<Fact> {
    let Touching { top, bottom, left, right, floor, wall, ceiling, .. } = touching;
    Some(match key {
        "position" => Fact::Point(position),
        "moved_x" => Fact::Number(Measure::DeltaX, moved.x),
        "moved_y" => Fact::Number(Measure::Plain, moved.y),
        "on_floor" => Fact::Flag(floor),
        "on_wall" => Fact::Flag(wall),
        "on_ceiling" => Fact::Flag(ceiling),
        "touching" => {
            let sides = [(top, Side::Top), (bottom, Side::Bottom), (left, Side::Left), (right, Side::Right)];
            Fact::List(sides.into_iter().filter_map(|(touches, side)| touches.then_some(Fact::Side(side))).collect())
        }
        _ => return None,
    })
}

fn of_path(path: &Path, key: &str) -> Fact {
    match key {
        "complete" => Fact::Flag(path.complete),
        "length" => Fact::Number(Measure::Plain, path.length),
        "end" => path.points.last().map_or(ABSENT, |&end| Fact::Point(end)),
        _ => list(&path.points, |&point| Fact::Point(point)),
    }
}

fn list<T>(items: &[T], fact: impl Fn(&T) -> Fact) -> Fact {
    Fact::List(items.iter().map(fact).collect())
}
