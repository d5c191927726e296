//! What a bad call gets.

use bevy_ecs::entity::Entity;

pub(crate) type Result<T> = std::result::Result<T, BodyError>;

/// Why a move or a query failed. The call changed nothing.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BodyError {
    /// The entity has no [`Body`](crate::Body), or was despawned.
    #[error("entity {0} has no body in the collision world")]
    Missing(Entity),
    /// The entity's [`Body`](crate::Body) or `Transform` holds a bad value.
    #[error("the body of entity {0} was refused: {1}")]
    Refused(Entity, hydrant::Error),
    /// An argument holds a bad value.
    #[error(transparent)]
    Argument(#[from] hydrant::Error),
}
