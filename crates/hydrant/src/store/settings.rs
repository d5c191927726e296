//! The one place where a body's public settings become stored ones, and are read back.

use super::{Anchor, BodyInfo, Gait, Kind, Kinds, Store};
use crate::error::Result;
use crate::lattice::{self, Direction, Real, SETTING_DISTANCES, named, units};
use crate::vector::{Side, Vector};
use alloc::{sync::Arc, vec::Vec};

/// What many bodies of a game have in common, and so share. A `Record` repeats the few that every search reads.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Settings {
    pub kind: Kind,
    pub layer: u32,
    pub mask: u32,
    pub enabled: bool,
    pub one_way: Option<Side>,
    pub anchor: Anchor,
    pub gait: Option<Gait>,
    pub corner_assist: i64,
    pub pushable_by: u32,
    pub detects: Kinds,
    pub carries: bool,
    /// Of length 1, if the game gave one.
    pub up: Option<Vector>,
}

impl Settings {
    /// Checks all but the bodies that `info` names.
    pub fn new(info: &BodyInfo, anchor: Anchor, y_up: bool) -> Result<Self> {
        let BodyInfo { kind, layer, mask, enabled, one_way, pushable_by, detects, carries, .. } = *info;
        info.check_kind()?;
        let gait = info.platformer.map(|platformer| Gait::new(&platformer, y_up)).transpose()?;
        let corner_assist = lattice::steps(info.corner_assist, "corner_assist", SETTING_DISTANCES)?;
        let mut settings = Self {
            kind,
            layer,
            mask,
            enabled,
            one_way,
            anchor,
            gait,
            corner_assist,
            pushable_by,
            detects,
            carries,
            up: None,
        };
        if let Some(up) = info.up {
            settings.set_up(lattice::direction(up, named!("up"), "up")?);
        }
        Ok(settings)
    }

    /// `up` has length 1.
    pub fn set_up(&mut self, up: Vector) {
        self.up = Some(up);
        if let Some(gait) = &mut self.gait {
            gait.up = Direction::from_unit(Real::new(up.x, up.y));
        }
    }

    /// The side that is opposite its feet. For all but a platformer actor, that is the top of the screen.
    #[inline]
    pub fn head(&self, y_up: bool) -> Direction {
        Direction::toward(self.gait.as_ref().map_or(Side::Top, |gait| gait.up_side), y_up)
    }
}

impl Store {
    pub fn info(&self, slot: u32) -> BodyInfo {
        let details = self.details(slot);
        let Settings {
            kind,
            layer,
            mask,
            enabled,
            one_way,
            anchor: _,
            gait,
            corner_assist,
            pushable_by,
            detects,
            carries,
            up,
        } = *details.settings;
        BodyInfo {
            kind,
            layer,
            mask,
            user_data: details.user_data,
            enabled,
            one_way,
            platformer: gait.map(|gait| gait.settings()),
            corner_assist: units(corner_assist),
            pushable_by,
            detects,
            carries,
            up,
            attached_to: details.leader.filter(|_| kind == Kind::Sensor),
            carrier: details.leader.filter(|_| kind == Kind::Actor),
        }
    }
}

/// The settings that were last asked for.
#[derive(Debug, Default)]
pub struct RecentSettings(Vec<Arc<Settings>>);

impl RecentSettings {
    const MOST: usize = 16;

    pub fn share(&mut self, settings: Settings) -> Arc<Settings> {
        self.0.iter().find(|recent| ***recent == settings).cloned().unwrap_or_else(|| {
            self.0.truncate(Self::MOST - 1);
            self.0.insert(0, Arc::new(settings));
            self.0[0].clone()
        })
    }
}
