//! Which way each of many actors should go, toward a few goals that may move every tick.

use super::field::{Field, Lookouts, Tools};
use super::route::{Query, Router};

use crate::geometry::unit;
use crate::map::{Graph, Passage, Scene};
use alloc::vec::Vec;
use hydrant::Vector;

/// Past this many, the fields and goals that were used longest ago are forgotten.
const MOST_KEPT: usize = 16;

/// For one shape of actor. Each list has the latest used at its end.
#[derive(Debug, Default)]
pub struct Flows {
    lookouts: Lookouts,
    fields: Vec<Field>,
    /// Fields that are out of date, kept for their memory.
    spare: Vec<Field>,
    goals: Vec<Goal>,
}

#[derive(Debug)]
struct Goal {
    /// `None` if the goal is inside something.
    target: Option<Target>,
    at: Vector,
    /// The nearest places of those who cannot get there.
    stand_ins: Vec<Target>,
}

/// A free place to go to.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Target {
    at: Vector,
    /// The root of its field: a lookout that sees it, if there is one. So a field lasts while the target stays near.
    root: Vector,
}

impl Target {
    fn new(graph: &mut Graph, scene: &Scene, at: Vector) -> Self {
        let mut root = None::<Vector>;
        for corner in Lookouts::corners_of(Lookouts::cell_of(graph, at)) {
            let place = Lookouts::place(graph, corner);
            if root.is_none_or(|root| (place - at).length() < (root - at).length())
                && !graph.is_inside(scene, place)
                && graph.passage(scene, place, at) == Passage::Clear
            {
                root = Some(place);
            }
        }
        Self { at, root: root.unwrap_or(at) }
    }
}

impl Flows {
    /// The world has changed.
    pub fn forget(&mut self) {
        self.spare.append(&mut self.fields);
        self.goals.clear();
    }

    pub fn lookout_count(&self) -> usize {
        self.lookouts.count()
    }

    /// A unit vector from a free place, or zero if it can get no nearer to the goal.
    pub fn heading(
        &mut self,
        graph: &mut Graph,
        scene: &Scene,
        router: &mut Router,
        from: Vector,
        goal: Vector,
    ) -> Vector {
        let goal_index = self.recall_goal(graph, scene, goal);
        if let Some(target) = self.goals[goal_index].target
            && let Some((heading, _)) = self.heading_to(graph, scene, router, from, target)
        {
            return heading;
        }
        let is_nearer = |place: Vector| (place - goal).length() < (from - goal).length();
        // Those who can walk to a place and back have the same nearest place as it has.
        for index in 0..self.goals[goal_index].stand_ins.len() {
            let stand_in = self.goals[goal_index].stand_ins[index];
            if let Some((heading, true)) = self.heading_to(graph, scene, router, from, stand_in) {
                return if is_nearer(stand_in.at) { heading } else { Vector::ZERO };
            }
        }
        let points = router.route(graph, scene, &Query { start: from, goal, preferred: goal, longest: f64::INFINITY });
        let (stand_in, known) = (Target::new(graph, scene, points[points.len() - 1]), &mut self.goals[goal_index]);
        if stand_in.at != goal && !known.stand_ins.contains(&stand_in) && known.stand_ins.len() < MOST_KEPT / 2 {
            known.stand_ins.push(stand_in);
        }
        if !is_nearer(stand_in.at) {
            return Vector::ZERO;
        }
        let by_field = self.heading_to(graph, scene, router, from, stand_in).map(|(heading, _)| heading);
        by_field.or_else(|| Some(unit(*points.get(1)? - from))).unwrap_or(Vector::ZERO)
    }

    /// Tells too whether the way can be walked back.
    fn heading_to(
        &mut self,
        graph: &mut Graph,
        scene: &Scene,
        router: &mut Router,
        from: Vector,
        target: Target,
    ) -> Option<(Vector, bool)> {
        if from == target.at {
            return Some((Vector::ZERO, true));
        }
        let passage = graph.passage(scene, from, target.at);
        if passage != Passage::Blocked {
            return Some((unit(target.at - from), passage == Passage::Clear));
        }
        let index = self.recall_field(graph, scene, target.root);
        let mut tools = Tools { graph, scene, lookouts: &mut self.lookouts, probe: &mut router.forward };
        let finish = self.fields[index].way_from(&mut tools, from)?;
        Some((self.fields[index].heading(graph, &finish, from, target.at), finish.is_plain))
    }

    fn recall_goal(&mut self, graph: &mut Graph, scene: &Scene, at: Vector) -> usize {
        if let Some(index) = self.goals.iter().rposition(|goal| goal.at == at) {
            return index;
        } else if self.goals.len() == MOST_KEPT {
            self.goals.remove(0);
        }
        let target = (!graph.is_inside(scene, at)).then(|| Target::new(graph, scene, at));
        self.goals.push(Goal { target, at, stand_ins: Vec::new() });
        self.goals.len() - 1
    }

    fn recall_field(&mut self, graph: &mut Graph, scene: &Scene, root: Vector) -> usize {
        match self.fields.iter().rposition(|field| field.root() == root) {
            Some(index) if index + 1 == self.fields.len() => {}
            Some(index) => {
                let field = self.fields.remove(index);
                self.fields.push(field);
            }
            None => {
                let used = if self.fields.len() == MOST_KEPT { Some(self.fields.remove(0)) } else { self.spare.pop() };
                let mut field = used.unwrap_or_default();
                field.restart(graph, scene, root);
                self.fields.push(field);
            }
        }
        self.fields.len() - 1
    }
}
