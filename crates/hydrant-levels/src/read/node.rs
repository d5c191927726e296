//! One view of an XML element and a JSON object, so that one reader serves both of Tiled's flavours.

use std::borrow::Cow;
use std::fmt::Display;
use std::path::PathBuf;

use hydrant::Vector;

use super::File;
use super::json::{self, Members};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::Budget;
use crate::model::Value;

pub(crate) struct Document<'a> {
    file: &'a File,
    #[cfg(feature = "tiled")]
    xml: Option<roxmltree::Document<'a>>,
}

impl File {
    pub fn parse(&self) -> Result<Document<'_>> {
        Ok(Document {
            file: self,
            #[cfg(feature = "tiled")]
            xml: self.is_xml().then(|| self.parse_xml()).transpose()?,
        })
    }

    #[cfg(feature = "tiled")]
    fn parse_xml(&self) -> Result<roxmltree::Document<'_>> {
        use roxmltree::Error::{NoRootNode, UnclosedRootNode, UnexpectedEndOfStream};

        // Old maps have a DOCTYPE. None defines entities, which could expand without bound.
        if self.text.contains("<!ENTITY") {
            return Err(Error::new(ErrorKind::Unsupported, "XML that defines entities is not read").in_file(&self.path));
        }
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(&self.text, options).map_err(|error| match error {
            NoRootNode | UnclosedRootNode | UnexpectedEndOfStream => self.cut_short(),
            _ => {
                let place = error.pos();
                let cause = format!("bad XML: {error}").replace(&format!(" at {place}"), "");
                Error::new(ErrorKind::Malformed, cause).in_file(&self.path).at(place.row as usize, place.col as usize)
            }
        })?;
        let mut open_until = Vec::new();
        for range in document.descendants().filter(|node| node.is_element()).map(|node| node.range()) {
            while open_until.pop_if(|end| *end <= range.start).is_some() {}
            if open_until.len() == crate::limits::NESTING {
                return Err(self.locate(range.start, super::survey::too_deep()));
            }
            open_until.push(range.end);
        }
        Ok(document)
    }
}

impl Document<'_> {
    pub fn root(&self) -> Result<Node<'_>> {
        #[cfg(feature = "tiled")]
        if let Some(xml) = &self.xml {
            return Ok(Node::xml(self.file, xml.root_element()));
        }
        #[cfg(not(feature = "tiled"))]
        if self.file.is_xml() {
            return Err(Error::missing_feature("tiled").in_file(&self.file.path));
        }
        Node::json(self.file, &self.file.text)
    }
}

/// An element with attributes, or an object with members. A member that is `null` counts as absent.
pub(crate) struct Node<'a> {
    file: &'a File,
    offset: usize,
    members: Members<'a>,
    #[cfg(feature = "tiled")]
    element: Option<roxmltree::Node<'a, 'a>>,
}

pub(crate) type Nodes<'a> = Box<dyn Iterator<Item = Result<Node<'a>>> + Send + 'a>;

impl<'a> Node<'a> {
    fn json(file: &'a File, text: &'a str) -> Result<Self> {
        Ok(Self {
            file,
            offset: file.offset_of(text),
            members: json::members(file, text)?,
            #[cfg(feature = "tiled")]
            element: None,
        })
    }

    #[cfg(feature = "tiled")]
    fn xml(file: &'a File, element: roxmltree::Node<'a, 'a>) -> Self {
        Self { file, offset: element.range().start, members: Vec::new(), element: Some(element) }
    }

    pub fn file(&self) -> &'a File {
        self.file
    }

    /// Where it starts in its file.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// An element's name. JSON objects have none.
    pub fn tag(&self) -> Option<&'a str> {
        #[cfg(feature = "tiled")]
        if let Some(element) = self.element {
            return Some(element.tag_name().name());
        }
        None
    }

    /// The text inside an element.
    #[cfg(feature = "tiled")]
    pub fn content(&self) -> Cow<'a, str> {
        let texts = self.element.iter().flat_map(|element| element.children()).filter(|child| child.is_text());
        texts.filter_map(|text| text.text()).map(Cow::Borrowed).reduce(|all, next| all + next).unwrap_or_default()
    }

    /// A JSON member as it is written.
    pub fn raw(&self, key: &str) -> Option<&'a str> {
        self.members.iter().find(|(name, _)| name == key).map(|&(_, value)| value).filter(|&value| value != "null")
    }

    /// Whether this is JSON with that member.
    pub fn has(&self, key: &str) -> bool {
        self.raw(key).is_some()
    }

    /// An attribute or member as text, whatever its JSON type: old versions quote numbers that new ones do not.
    pub fn text(&self, key: &str) -> Result<Option<Cow<'a, str>>> {
        #[cfg(feature = "tiled")]
        if let Some(element) = self.element {
            return Ok(element.attribute(key).map(Cow::Borrowed));
        }
        Ok(match self.raw(key) {
            Some(raw) if raw.starts_with('"') => Some(json::decode::<json::Text>(self.file, raw)?.0),
            other => other.map(Cow::Borrowed),
        })
    }

    pub fn get<T: Field>(&self, key: &str) -> Result<Option<T>> {
        self.text(key)?.map(|text| self.parse(key, &text)).transpose()
    }

    fn parse<T: Field>(&self, key: &str, text: &str) -> Result<T> {
        T::read(text).ok_or_else(|| {
            let offset = self.raw(key).map_or(self.offset, |raw| self.file.offset_of(raw));
            let shown = &text[..text.floor_char_boundary(40)];
            self.file.malformed(offset, format_args!("`{key}` is {shown:?}, but should be {}", T::EXPECTED))
        })
    }

    pub fn need<T: Field>(&self, key: &str) -> Result<T> {
        self.get(key)?.ok_or_else(|| self.missing(key))
    }

    pub fn or_default<T: Field + Default>(&self, key: &str) -> Result<T> {
        Ok(self.get(key)?.unwrap_or_default())
    }

    /// Two numbers, each zero if absent.
    pub fn vector(&self, x: &str, y: &str) -> Result<Vector> {
        Ok(Vector::new(self.or_default(x)?, self.or_default(y)?))
    }

    /// A reference to another file.
    pub fn path(&self, key: &str) -> Result<Option<PathBuf>> {
        Ok(self.text(key)?.filter(|text| !text.is_empty()).map(|text| self.file.resolve(&text)))
    }

    /// A JSON list of numbers, which is empty if absent.
    pub fn numbers<T: Field>(&self, key: &str) -> Result<Vec<T>> {
        self.items(key)?.into_iter().map(|item| self.parse(key, item)).collect()
    }

    /// A JSON list of exactly `N` numbers.
    pub fn array<const N: usize>(&self, key: &str) -> Result<Option<[f64; N]>> {
        let wrong_length = |_| self.malformed(format_args!("`{key}` should have {N} numbers"));
        self.has(key).then(|| self.numbers(key)?.try_into().map_err(wrong_length)).transpose()
    }

    fn items(&self, key: &str) -> Result<Vec<&'a str>> {
        self.raw(key).map_or(Ok(Vec::new()), |raw| json::items(self.file, raw))
    }

    /// A JSON member of any type, as a property's value.
    pub fn value(&self, key: &str, contents: &mut Budget) -> Result<Option<Value>> {
        self.raw(key).map_or(Ok(None), |raw| json_value(self.file, raw, contents))
    }

    /// Every member of a JSON object, as properties.
    pub fn values(&self, contents: &mut Budget) -> Result<crate::Properties> {
        let mut properties = crate::Properties::new();
        for (key, raw) in &self.members {
            properties.extend(json_value(self.file, raw, contents)?.map(|value| (key.to_string(), value)));
        }
        Ok(properties)
    }

    /// The members of a JSON object whose values are all objects.
    pub fn entries(&self) -> impl Iterator<Item = Result<(&str, Node<'a>)>> {
        self.members.iter().map(|(key, raw)| Ok((&**key, Node::json(self.file, raw)?)))
    }

    /// The element with this tag, or the object under this key.
    pub fn child(&self, key: &'static str) -> Result<Option<Self>> {
        #[cfg(feature = "tiled")]
        if let Some(element) = self.element {
            return Ok(element
                .children()
                .find(|child| child.has_tag_name(key))
                .map(|child| Self::xml(self.file, child)));
        }
        self.raw(key).map(|raw| Self::json(self.file, raw)).transpose()
    }

    /// The objects in the list under `key`, or the elements with one of `tags`.
    pub fn children(&self, key: &str, tags: &'static [&str]) -> Result<Nodes<'a>> {
        let file = self.file;
        #[cfg(feature = "tiled")]
        if let Some(element) = self.element {
            let wanted = element.children().filter(|child| tags.contains(&child.tag_name().name()));
            return Ok(Box::new(wanted.map(move |child| Ok(Self::xml(file, child)))));
        }
        Ok(Box::new(self.items(key)?.into_iter().map(move |item| Self::json(file, item))))
    }

    /// The objects in the JSON list under `key`.
    pub fn list(&self, key: &str) -> Result<Nodes<'a>> {
        self.children(key, &[])
    }

    /// Roughly the bytes that keeping this node takes.
    pub fn size(&self) -> usize {
        size_of::<Self>() + self.members.capacity() * size_of::<(Cow<str>, &str)>()
    }

    pub fn locate(&self, error: Error) -> Error {
        self.file.locate(self.offset, error)
    }

    pub fn malformed(&self, cause: impl Display) -> Error {
        self.file.malformed(self.offset, cause)
    }

    pub fn missing(&self, key: &str) -> Error {
        self.malformed(format_args!("`{key}` is missing"))
    }
}

fn json_value(file: &File, raw: &str, contents: &mut Budget) -> Result<Option<Value>> {
    contents.spend(Value::OVERHEAD)?;
    Ok(Some(match raw.as_bytes().first() {
        Some(b'n') => return Ok(None),
        Some(b't' | b'f') => Value::Bool(raw == "true"),
        Some(b'"') => Value::Text(json::decode(file, raw)?),
        Some(b'{') => Value::Map(Node::json(file, raw)?.values(contents)?),
        Some(b'[') => {
            let items = json::items(file, raw)?.into_iter();
            Value::List(items.filter_map(|item| json_value(file, item, contents).transpose()).collect::<Result<_>>()?)
        }
        _ => Value::Number(json::decode(file, raw)?),
    }))
}

/// What an attribute or a member can be read as.
pub(crate) trait Field: Sized {
    const EXPECTED: &str;
    fn read(text: &str) -> Option<Self>;
}

impl Field for String {
    const EXPECTED: &str = "text";
    fn read(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }
}

impl Field for f64 {
    const EXPECTED: &str = "a number between -1e15 and 1e15";
    /// The bound keeps every sum and product of a level's numbers finite.
    fn read(text: &str) -> Option<Self> {
        text.trim().parse().ok().filter(|number: &f64| number.abs() <= 1e15)
    }
}

impl Field for u32 {
    const EXPECTED: &str = "a whole number from 0 to 4294967295";
    fn read(text: &str) -> Option<Self> {
        f64::read(text).filter(|&number| f64::from(number as u32) == number).map(|number| number as u32)
    }
}

impl Field for i32 {
    const EXPECTED: &str = "a whole number from -2147483648 to 2147483647";
    fn read(text: &str) -> Option<Self> {
        f64::read(text).filter(|&number| f64::from(number as i32) == number).map(|number| number as i32)
    }
}

impl Field for bool {
    const EXPECTED: &str = "true, false, 1 or 0";
    fn read(text: &str) -> Option<Self> {
        Value::Text(text.to_owned()).as_bool()
    }
}
