//! When the plugin's systems run.

use crate::bodies::{News, note_arrival, note_departure};
use crate::body::Body;
use crate::events::{CrushEvent, SensorEvent, expire, publish};
use crate::interpolation::{begin_tick, end_tick, show_between, show_true};
use crate::sync::{Adopted, sync};
use crate::world::CollisionWorld;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy_time::{Fixed, Time};
use bevy_transform::TransformSystems;
use std::time::Duration;

/// Keeps entities and their bodies in step.
///
/// By default it does so before and after `FixedUpdate`, and after `Startup` and `Update`. Systems in any of those can
/// move bodies, and need no ordering.
#[derive(Debug, Default)]
pub struct HydrantPlugin {
    schedule: Option<InternedScheduleLabel>,
}

impl HydrantPlugin {
    /// Changes the collision world in this schedule and nowhere else, as rollback needs. Put the systems that use
    /// [`Bodies`](crate::Bodies) in [`HydrantSystems::Move`].
    pub fn in_schedule(schedule: impl ScheduleLabel) -> Self {
        Self { schedule: Some(schedule.intern()) }
    }
}

/// The order of a tick. Both `Prepare` and `Finish` take in changed components, write `Transform`s and send events.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HydrantSystems {
    /// By default in `FixedPreUpdate`.
    Prepare,
    /// For the game's own systems, in a schedule that was chosen with [`HydrantPlugin::in_schedule`].
    Move,
    /// By default in `FixedPostUpdate`, `PostStartup` and `PostUpdate`.
    Finish,
}

impl Plugin for HydrantPlugin {
    fn build(&self, app: &mut App) {
        use HydrantSystems::{Finish, Move, Prepare};

        app.init_resource::<CollisionWorld>()
            .init_resource::<News>()
            .add_message::<SensorEvent>()
            .add_message::<CrushEvent>()
            .add_observer(note_arrival)
            .add_observer(note_departure::<Body>)
            .add_observer(note_departure::<Adopted>);

        let agree = || (sync, publish).chain();
        if let Some(schedule) = self.schedule {
            app.configure_sets(schedule, (Prepare, Move, Finish).chain())
                .add_systems(schedule, ((expire, agree()).chain().in_set(Prepare), agree().in_set(Finish)));
        } else {
            app.add_systems(First, expire.run_if(has_ticked))
                .add_systems(FixedPreUpdate, agree().in_set(Prepare))
                .add_systems(FixedPostUpdate, agree().in_set(Finish))
                .add_systems(PostStartup, agree().in_set(Finish).before(TransformSystems::Propagate))
                .add_systems(PostUpdate, agree().in_set(Finish));
        }

        // Shown before `Update` for cameras to follow, and again after the sync that follows it.
        app.add_systems(First, show_true)
            .add_systems(FixedPreUpdate, begin_tick.after(Prepare))
            .add_systems(FixedLast, end_tick.after(Finish))
            .add_systems(RunFixedMainLoop, show_between.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop))
            .add_systems(PostUpdate, show_between.after(Finish).before(TransformSystems::Propagate));
    }
}

/// An event must outlive both a frame and a fixed tick, since a game may poll in either.
fn has_ticked(time: Option<Res<Time<Fixed>>>, mut seen: Local<Duration>) -> bool {
    time.is_none_or(|time| std::mem::replace(&mut *seen, time.elapsed()) != time.elapsed())
}
