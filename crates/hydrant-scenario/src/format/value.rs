//! Numbers, text, lists and words.

use super::table::{Fault, Field, Node, list, quote};
use crate::LayerCell;
use hydrant::{Capsule, Cell, Circle, Kind, Kinds, OneWays, Rect, Response, Side, Vector};
use toml::de::DeValue;
use toml_writer::ToTomlValue;

impl Field for f64 {
    fn read(node: Node) -> Result<Self, Fault> {
        let number = match node.value {
            DeValue::Float(number) => number.as_str().parse().ok(),
            _ => integer(node).map(|number| number as f64),
        };
        number.filter(|number| number.is_finite()).ok_or_else(|| node.expected("a finite number"))
    }

    /// The shortest text that reads back as the same number.
    fn write(&self) -> String {
        if *self == 0.0 {
            "0".to_owned()
        } else if (1e-6..1e15).contains(&self.abs()) {
            self.to_string()
        } else {
            format!("{self:e}")
        }
    }
}

fn integer(node: Node) -> Option<i128> {
    let number = node.value.as_integer()?;
    i128::from_str_radix(number.as_str(), number.radix()).ok()
}

macro_rules! whole_number {
    ($($whole:ty),*) => {$(
        impl Field for $whole {
            fn read(node: Node) -> Result<Self, Fault> {
                let from_float = || node.read::<f64>().ok().filter(|number| number.fract() == 0.0).map(|n| n as i128);
                let number = integer(node).or_else(from_float).and_then(|number| number.try_into().ok());
                number.ok_or_else(|| node.expected(format!("a whole number from {} to {}", Self::MIN, Self::MAX)))
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
whole_number!(i32, u32, u64);

impl Field for bool {
    fn read(node: Node) -> Result<Self, Fault> {
        node.value.as_bool().ok_or_else(|| node.expected("true or false"))
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Field for String {
    fn read(node: Node) -> Result<Self, Fault> {
        node.value.as_str().map(str::to_owned).ok_or_else(|| node.expected("text in quotes"))
    }

    fn write(&self) -> String {
        self.to_toml_value()
    }
}

impl Field for char {
    fn read(node: Node) -> Result<Self, Fault> {
        node.value.as_str().and_then(|text| text.parse().ok()).ok_or_else(|| node.expected("one character in quotes"))
    }

    fn write(&self) -> String {
        self.to_toml_value()
    }
}

impl<T: Field> Field for Vec<T> {
    fn read(node: Node) -> Result<Self, Fault> {
        node.items()?.map(Node::read).collect()
    }

    fn write(&self) -> String {
        list(self.iter().map(Field::write))
    }
}

/// TOML has no null, so `false` stands for none.
impl<T: Field> Field for Option<T> {
    fn read(node: Node) -> Result<Self, Fault> {
        if node.value.as_bool() == Some(false) { Ok(None) } else { node.read().map(Some) }
    }

    fn write(&self) -> String {
        self.as_ref().map_or_else(|| false.write(), Field::write)
    }
}

/// A ray's start and length.
pub struct Segment {
    pub x: f64,
    pub y: f64,
    pub dx: f64,
    pub dy: f64,
}

/// A struct that is written as the list of its fields.
macro_rules! tuple {
    ($($name:ident { $($field:ident),* }),*) => {$(
        impl Field for $name {
            fn read(node: Node) -> Result<Self, Fault> {
                let items: Vec<Node> = node.items().into_iter().flatten().collect();
                let [$($field),*] = items[..] else {
                    return Err(node.expected(format!("[{}]", [$(stringify!($field)),*].join(", "))));
                };
                Ok(Self { $($field: $field.read()?),* })
            }

            fn write(&self) -> String {
                list([$(self.$field.write()),*].into_iter())
            }
        }
    )*};
}
tuple!(
    Vector { x, y },
    Rect { x, y, width, height },
    Circle { x, y, radius },
    Capsule { x, y, width, height },
    Cell { column, row },
    LayerCell { column, row },
    Segment { x, y, dx, dy }
);

pub fn read_word<T: Copy>(node: Node, words: &[(&str, T)]) -> Result<T, Fault> {
    let found = words.iter().find(|(word, _)| node.value.as_str() == Some(word));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let words: Vec<&str> = words.iter().map(|&(word, _)| word).collect();
        node.expected(format!("one of {}", quote(&words)))
    })
}

/// A value that the format has no word for is written so that reading it fails, not as some other value.
pub fn write_word<T: PartialEq>(value: &T, words: &[(&str, T)]) -> String {
    words.iter().find(|(_, known)| known == value).map_or("unknown", |(word, _)| word).to_toml_value()
}

macro_rules! words {
    ($($name:ident { $($word:literal => $variant:ident),* }),*) => {$(
        impl Field for $name {
            fn read(node: Node) -> Result<Self, Fault> {
                read_word(node, &[$(($word, Self::$variant)),*])
            }

            fn write(&self) -> String {
                write_word(self, &[$(($word, Self::$variant)),*])
            }
        }
    )*};
}
words!(
    Kind { "solid" => Solid, "actor" => Actor, "sensor" => Sensor },
    Side { "top" => Top, "bottom" => Bottom, "left" => Left, "right" => Right },
    Response { "slide" => Slide, "stop" => Stop, "bounce" => Bounce, "cross" => Cross, "ignore" => Ignore },
    OneWays { "from_open_side" => FromOpenSide, "solid" => Solid, "ignore" => Ignore }
);

const KINDS: [(&str, Kinds); 3] = [("solid", Kinds::SOLIDS), ("actor", Kinds::ACTORS), ("sensor", Kinds::SENSORS)];

impl Field for Kinds {
    fn read(node: Node) -> Result<Self, Fault> {
        let kinds = node.items()?.map(|item| read_word(item, &KINDS)).collect::<Result<Vec<_>, _>>()?;
        kinds.into_iter().reduce(|all, kind| all | kind).ok_or_else(|| node.expected("at least one kind of body"))
    }

    fn write(&self) -> String {
        list(KINDS.iter().filter(|&&(_, kind)| *self | kind == *self).map(|(word, _)| word.to_toml_value()))
    }
}

/// The open side of a one-way surface, where `true` is the top.
#[derive(Default, PartialEq)]
pub struct OpenSide(pub Option<Side>);

impl Field for OpenSide {
    fn read(node: Node) -> Result<Self, Fault> {
        Ok(Self(if node.value.as_bool() == Some(true) { Some(Side::Top) } else { node.read()? }))
    }

    fn write(&self) -> String {
        if self.0 == Some(Side::Top) { true.write() } else { self.0.write() }
    }
}
