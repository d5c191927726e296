//! Finds unknown names and broken limits before anything is built or run.

use crate::check::Question;
use crate::fact::Fact;
use crate::names::{self, Happening};
use crate::scenario::Place;
use crate::{Action, BodySpec, Change, Check, Error, Form, Motion, Scenario, Setting, ShapeSpec, limits};
use std::collections::HashMap;

pub fn scenario(scenario: &Scenario) -> Result<(), Error> {
    let at = |place| move |error| scenario.locate(place, error);
    let mut census = Census::default();
    if scenario.level.is_some() {
        census.families.insert(names::LEVEL, u64::MAX);
    }
    for (index, body) in scenario.bodies.iter().enumerate() {
        census.body(body, 1).map_err(at(Place::Body(index)))?;
    }
    for (index, body) in scenario.bodies.iter().enumerate() {
        census.settings(&body.settings).map_err(at(Place::Body(index)))?;
    }
    for (number, step) in scenario.steps.iter().enumerate() {
        let repeated = (step.actions.len() + step.always.len()) as u64;
        census.ticks(step.ticks, repeated).map_err(at(Place::Step(number)))?;
        for (index, action) in step.actions.iter().enumerate() {
            census.action(action, step.ticks).map_err(at(Place::Action { step: number, index }))?;
        }
        for (index, check) in step.checks().enumerate() {
            census.check(check).map_err(at(Place::Check { step: number, index }))?;
        }
    }
    Ok(())
}

pub fn body(body: &BodySpec) -> Result<(), Error> {
    Census::default().body(body, 1)
}

/// What the scenario has asked for so far.
#[derive(Default)]
struct Census<'a> {
    /// Each name, and how many copies of it there are.
    families: HashMap<&'a str, u64>,
    bodies: u64,
    points: u64,
    cells: u64,
    ticks: u64,
    calls: u64,
}

fn spend(total: &mut u64, amount: u64, limit: u64, what: &str) -> Result<(), Error> {
    *total = total.saturating_add(amount);
    if *total > limit {
        return Err(Error::new(format!("this makes {total} {what} in all, and a scenario may have at most {limit}")));
    }
    Ok(())
}

impl<'a> Census<'a> {
    fn ticks(&mut self, ticks: u64, calls_a_tick: u64) -> Result<(), Error> {
        if ticks == 0 {
            return Err(Error::new("`ticks` must be at least 1"));
        }
        spend(&mut self.ticks, ticks, limits::TICKS, "ticks")?;
        spend(&mut self.calls, ticks.saturating_mul(calls_a_tick), limits::ACTIONS_AND_CHECKS, "actions and checks")
    }

    fn body(&mut self, body: &'a BodySpec, times: u64) -> Result<(), Error> {
        if body.count() == 0 {
            return Err(Error::new("the `count` of `copies` must be at least 1"));
        }
        let count = body.count().saturating_mul(times);
        spend(&mut self.bodies, count, limits::BODIES, "bodies")?;
        if let Some(name) = &body.name {
            if !(1..=limits::NAME_BYTES).contains(&name.len()) {
                return Err(Error::new(format!(
                    "a name must have 1 to {} bytes, not {}",
                    limits::NAME_BYTES,
                    name.len()
                )));
            }
            self.families.entry(names::family(name)).or_default();
            let copies = self.families.entry(name).or_default();
            *copies = body.copies.map_or(0, |copies| copies.count).max(*copies);
        }
        self.shape(&body.shape, count)
    }

    fn shape(&mut self, shape: &ShapeSpec, times: u64) -> Result<(), Error> {
        let points = match &shape.form {
            Form::Polygon(points) | Form::Polyline(points) => points.len(),
            Form::Holed(points, holes) => points.len() + holes.iter().map(Vec::len).sum::<usize>(),
            Form::Compound(parts) => return parts.iter().try_for_each(|part| self.shape(&part.shape, times)),
            Form::Tiles(tiles) => {
                let cells = (tiles.columns() as u64).saturating_mul(tiles.rows.len() as u64);
                spend(&mut self.cells, cells.saturating_mul(times), limits::CELLS, "cells")?;
                let mut shapes = tiles.palette.values().flat_map(|tile| tile.shapes.iter().flatten());
                shapes.try_for_each(|shape| self.shape(shape, times))?;
                // Each kind of tile costs about what a box does.
                4 * (crate::shape::BUILT_IN_TILES.len() + tiles.palette.len())
            }
            Form::Rect(_) | Form::Circle(_) | Form::Capsule(_) => 1,
        };
        spend(&mut self.points, (points as u64).saturating_mul(times), limits::POINTS, "points of shapes")
    }

    fn action(&mut self, action: &'a Action, times: u64) -> Result<(), Error> {
        match action {
            Action::Insert(body) => self.settings(&body.settings).and_then(|()| self.body(body, times)),
            Action::SetTileId(_) => Ok(()),
            Action::Crowd(crowd) => crowd.members.iter().try_for_each(|name| {
                let copies = self.families.get(name.as_str()).filter(|_| name != names::LEVEL).copied().unwrap_or(0);
                spend(&mut self.calls, copies.saturating_mul(times), limits::ACTIONS_AND_CHECKS, "actions and checks")?;
                self.name(name)
            }),
            Action::Change(name, change) => self.name(name).and_then(|()| match change {
                Change::Move(motion) => self.motion(motion),
                Change::MoveTogether(others, _) => others.iter().try_for_each(|name| self.name(name)),
                Change::Set(settings) => self.settings(settings),
                _ => Ok(()),
            }),
        }
    }

    fn settings(&self, settings: &[Setting]) -> Result<(), Error> {
        settings.iter().filter_map(Setting::other_body).try_for_each(|name| self.name(name))
    }

    fn motion(&self, motion: &Motion) -> Result<(), Error> {
        motion.responses.iter().filter_map(|exception| exception.body.as_ref()).try_for_each(|name| self.name(name))
    }

    fn check(&self, check: &Check) -> Result<(), Error> {
        check.question.body().into_iter().try_for_each(|name| self.name(name))?;
        match &check.question {
            Question::DryRun(_, motion) => self.motion(motion)?,
            Question::Query(_, filter) => filter.exclude.iter().try_for_each(|name| self.name(name))?,
            _ => {}
        }
        check.expected.iter().try_for_each(|(_, fact)| self.fact(fact))
    }

    fn fact(&self, fact: &Fact) -> Result<(), Error> {
        match fact {
            Fact::Name(name) => self.name(name),
            Fact::Words(words) if !Happening::is_possible(words, |name| self.knows(name)) => {
                if Happening::is_possible(words, |_| true) {
                    return Err(Error::new(format!("the event `{words}` has a name that no body has")));
                }
                let forms = "`enter BODY SENSOR`, `exit BODY SENSOR` or `crush ACTOR`";
                Err(Error::new(format!("the event `{words}` must be {forms}")))
            }
            _ => fact.children().into_iter().try_for_each(|fact| self.fact(fact)),
        }
    }

    fn name(&self, name: &str) -> Result<(), Error> {
        if self.knows(name) { Ok(()) } else { Err(names::unknown(name)) }
    }

    fn knows(&self, name: &str) -> bool {
        let family = names::family(name);
        let index = name[family.len()..].trim_matches(['[', ']']).parse::<u64>().ok();
        let number = name.strip_prefix('#').and_then(|number| number.parse().ok());
        self.families.contains_key(name)
            || index.zip(self.families.get(family)).is_some_and(|(index, &copies)| index < copies)
            || number.is_some_and(|number| (1..=self.bodies).contains(&number))
    }
}
