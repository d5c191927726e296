//! The stored format, and the checksum of a world.

mod capture;
mod capture_shape;
mod envelope;
mod restore;
mod restore_shape;
#[cfg(feature = "serde")]
mod serde_impls;
mod v1;
mod v2;
mod wire;

use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::lattice::Bounds;
use crate::store::{Form, Geometry, Store};
use crate::world::World;
use alloc::vec::Vec;
use wire::Wire;

impl World {
    /// The whole world as bytes, for a saved game or for the network. They are the same on every machine, and every
    /// later version of the library loads them. To roll back in memory, [`clone_from`](Clone::clone_from) is quicker.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// let dog = world.insert(Body::actor(Rect::new(0.0, 108.0, 48.0, 32.0)))?;
    /// let mut loaded = World::from_bytes(&world.to_bytes())?;
    /// assert_eq!(loaded.move_by(dog, [5.0, 0.0])?, world.move_by(dog, [5.0, 0.0])?);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        let saved = v2::World { base: capture::world(self), sections: capture::sections(self) };
        if saved.sections.is_empty() {
            envelope::seal(v1::VERSION, |bytes| saved.base.write(bytes))
        } else {
            envelope::seal(v2::VERSION, |bytes| saved.write(bytes))
        }
    }

    /// Loads what [`to_bytes`](Self::to_bytes) gave. The saved world's handles work in the loaded one, which goes on
    /// exactly as the saved one would have.
    ///
    /// Bytes that are damaged, cut short or of a newer format are an error, and so is a body that
    /// [`insert`](Self::insert) would refuse.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        restore::world(match envelope::open(bytes, v2::VERSION)? {
            (v1::VERSION, records) => wire::read_all::<v1::World>(records)?.into(),
            (_, records) => wire::read_all(records)?,
        })
        .map_err(|error| match error {
            // The caller gave no handle, so the fault is in the bytes.
            Error::StaleHandle { .. } => envelope::damaged("it names a body that is not there"),
            other => other,
        })
    }

    /// A number that stands for the world's whole state, to check that two machines agree.
    ///
    /// It is the same on every machine, and for a world, its clone and its reloaded copy. Its cost depends on the
    /// number of bodies and waiting events, not on the size of grids or polygons, so it can be taken every frame.
    pub fn checksum(&self) -> u64 {
        let store = &self.store;
        let counts = [store.records.len(), store.vacant.len(), self.events.len()].map(|count| count as u64);
        let mut digest = Digest::NEW.with(store.y_up.into()).with(Digest::of(counts));
        (0..store.records.len() as u32).for_each(|slot| digest = digest.with(slot_digest(store, slot)));
        store.vacant.iter().for_each(|slot| slot.write(&mut digest));
        self.events.iter().for_each(|event| capture::event(event).write(&mut digest));
        capture::intrusions(store).for_each(|intrusion| intrusion.write(&mut digest));
        digest.finish()
    }
}

#[inline]
fn slot_digest(store: &Store, slot: u32) -> u64 {
    let record = store.record(slot);
    let mut digest = Digest::NEW.with(record.generation.get().into());
    if record.form != Form::Vacant {
        capture::settings(store, slot).write(&mut digest);
        if let Some(turned) = capture::turned(store, slot) {
            let rest = store.rest_shape(slot);
            turned.write(&mut digest);
            digest = with_shape(digest, rest.bounds, rest.form, &rest.geometry);
        } else {
            digest = with_shape(digest, record.bounds, record.form, store.geometry_of(slot));
        }
        capture::actor(store, slot).iter().for_each(|actor| actor.write(&mut digest));
        capture::seat(store, slot).iter().for_each(|seat| seat.write(&mut digest));
    }
    digest.finish()
}

#[inline]
fn with_shape(mut digest: Digest, bounds: Bounds, form: Form, geometry: &Geometry) -> Digest {
    [bounds.min, bounds.max].map(capture_shape::point).write(&mut digest);
    digest.with(match geometry {
        Geometry::Plain => (form == Form::Round).into(),
        Geometry::Compound(compound) => compound.digest,
        Geometry::Grid(grid) => grid.digest,
    })
}
