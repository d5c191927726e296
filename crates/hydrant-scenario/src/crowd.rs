use crate::{Error, Stage};
use hydrant::{BodyId, Vector};

/// One move of several actors as a crowd.
#[derive(Debug, Clone, PartialEq)]
pub struct Crowd {
    /// A name with copies stands for all of them that are in the world.
    pub members: Vec<String>,
    /// Where they wish to go.
    pub wishes: Wishes,
}

/// What the members of a [`Crowd`] ask for.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Wishes {
    /// A move for each name.
    By(Vec<Vector>),
    /// The way to one place.
    Toward {
        /// The place.
        goal: Vector,
        /// How far each goes, unless the place is nearer.
        speed: f64,
    },
}

impl Crowd {
    /// Gives those who were moved.
    pub(crate) fn perform(&self, stage: &mut Stage) -> Result<Vec<BodyId>, Error> {
        let (mut actors, mut deltas) = (Vec::new(), Vec::new());
        for (index, name) in self.members.iter().enumerate() {
            let mut named: Vec<BodyId> = stage.names.covered_by(name).filter(|&id| stage.world.contains(id)).collect();
            named.sort_unstable_by_key(|id| id.to_bits() as u32);
            for id in named {
                actors.push(id);
                deltas.push(match self.wishes {
                    Wishes::By(ref deltas) => deltas.get(index).copied().unwrap_or_default(),
                    Wishes::Toward { goal, speed } => {
                        let distance = (goal - stage.world.position(id).unwrap_or(goal)).length();
                        stage.paths.toward(&stage.world, id, goal)? * speed.min(distance)
                    }
                });
            }
        }
        stage.world.move_crowd(&actors, &deltas)?;
        Ok(actors)
    }
}
