use crate::ShapeSpec;
use hydrant::{Kind, Kinds, Origin, Platformer, Side, Vector};

/// A body as a file gives it.
#[derive(Debug, Clone, PartialEq)]
pub struct BodySpec {
    /// Unique among the bodies in the world.
    pub name: Option<String>,
    /// Solid, actor or sensor.
    pub kind: Kind,
    /// Its shape, and where that is.
    pub shape: ShapeSpec,
    /// The point that its position refers to.
    pub origin: Origin,
    /// Makes it a row of separate bodies.
    pub copies: Option<Copies>,
    /// Whatever differs from the library's defaults.
    pub settings: Vec<Setting>,
}

/// A row of like bodies, named `NAME[0]`, `NAME[1]` and so on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Copies {
    /// How many there are in all.
    pub count: u64,
    /// From each to the next.
    pub offset: Vector,
}

/// Something about a body that can be given at the start or changed later.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Setting {
    /// Whether it takes part at all.
    Enabled(bool),
    /// Its layer bits.
    Layer(u32),
    /// Its mask bits.
    Mask(u32),
    /// The game's own number for it.
    UserData(u64),
    /// A solid's open side.
    OneWay(Option<Side>),
    /// `None` makes an actor top-down.
    Platformer(Option<Platformer>),
    /// How far a top-down actor is steered round a corner.
    CornerAssist(f64),
    /// The layers that may push an actor.
    PushableBy(u32),
    /// The name of the body that carries an actor.
    Carrier(Option<String>),
    /// The name of a sensor's host.
    AttachedTo(Option<String>),
    /// What a sensor sees.
    Detects(Kinds),
    /// Whether an actor takes its riders along.
    Carries(bool),
    /// The direction against an actor's gravity.
    Up(Vector),
    /// How far it is turned, in degrees.
    Angle(f64),
}

impl Setting {
    /// The other body that it names.
    pub(crate) fn other_body(&self) -> Option<&str> {
        if let Self::Carrier(name) | Self::AttachedTo(name) = self { name.as_deref() } else { None }
    }
}

impl BodySpec {
    pub(crate) fn new(kind: Kind, shape: ShapeSpec) -> Self {
        Self { name: None, kind, shape, origin: Origin::Shape, copies: None, settings: Vec::new() }
    }

    /// A solid with no name and the default settings.
    pub fn solid(shape: impl Into<ShapeSpec>) -> Self {
        Self::new(Kind::Solid, shape.into())
    }

    /// A top-down actor with no name and the default settings.
    pub fn actor(shape: impl Into<ShapeSpec>) -> Self {
        Self::new(Kind::Actor, shape.into())
    }

    /// A sensor with no name and the default settings.
    pub fn sensor(shape: impl Into<ShapeSpec>) -> Self {
        Self::new(Kind::Sensor, shape.into())
    }

    /// Gives it a name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Chooses its origin.
    #[must_use]
    pub fn origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// Adds a setting, which replaces an earlier one of its kind.
    #[must_use]
    pub fn with(mut self, setting: Setting) -> Self {
        self.settings.retain(|earlier| std::mem::discriminant(earlier) != std::mem::discriminant(&setting));
        self.settings.push(setting);
        self
    }

    pub(crate) fn is_attached(&self) -> bool {
        self.settings.iter().any(|setting| matches!(setting, Setting::AttachedTo(Some(_))))
    }

    pub(crate) fn count(&self) -> u64 {
        self.copies.map_or(1, |copies| copies.count)
    }

    /// The name and shape of each body that this makes, when `earlier` bodies have been made before it.
    pub(crate) fn each(&self, earlier: u64) -> impl Iterator<Item = (String, ShapeSpec)> {
        (0..self.count()).map(move |index| {
            let name = match (&self.name, self.copies) {
                (Some(name), None) => name.clone(),
                (Some(name), Some(_)) => format!("{name}[{index}]"),
                (None, _) => format!("#{}", earlier + index + 1),
            };
            let place = self.copies.map(|copies| self.shape.position() + copies.offset * index as f64);
            (name, ShapeSpec { at: place.or(self.shape.at), ..self.shape.clone() })
        })
    }
}
