//! The actor's own right and up, in which every rule is written.

use hydrant::{BodyId, Error, Result, Touching, Vector, World};

/// In it, x is toward the actor's own right and y is up.
#[derive(Clone, Copy)]
pub struct Frame {
    pub up: Vector,
    pub right: Vector,
    is_y_up: bool,
}

impl Frame {
    pub fn new(up: Vector, is_y_up: bool) -> Self {
        let right = Vector::new(up.y, -up.x);
        Self { up, right: if is_y_up { right } else { -right }, is_y_up }
    }

    pub fn of(world: &World, actor: BodyId) -> Result<Self> {
        let info = world.info(actor).ok_or(Error::StaleHandle { argument: "actor", body: actor })?;
        let up = info.platformer.and(world.up(actor)).ok_or(Error::Unsuitable {
            argument: "actor",
            found: "a body with no platformer settings",
            needed: "a platformer actor",
        })?;
        Ok(Self::new(up, world.is_y_up()))
    }

    pub fn with_up(self, up: Vector) -> Self {
        Self::new(up, self.is_y_up)
    }

    pub fn in_world(self, own: Vector) -> Vector {
        // Adding zero turns -0 into 0, which a game may compare or print.
        self.right * own.x + self.up * own.y + Vector::ZERO
    }

    pub fn own(self, in_world: Vector) -> Vector {
        Vector::new(in_world.dot(self.right), in_world.dot(self.up))
    }

    pub fn is_upside_down(self) -> bool {
        self.right.x < 0.0
    }

    /// Whether a wall is on the actor's own right, for a positive `way`, or on its left, for a negative one. Such a wall
    /// blocks the side of the screen that is nearest to that direction.
    pub fn has_wall(self, touching: Touching, way: f64) -> bool {
        let Vector { x, y } = self.right * way;
        let is_blocked = if x.abs() >= y.abs() {
            if x > 0.0 { touching.right } else { touching.left }
        } else if (y > 0.0) == self.is_y_up {
            touching.top
        } else {
            touching.bottom
        };
        way != 0.0 && touching.wall && is_blocked
    }
}
