//! Parsed TOML that remembers where it came from, and the text of tables.

use std::fmt::Display;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// What is wrong, and at which byte.
pub struct Fault {
    pub offset: usize,
    pub message: String,
}

/// A value that a file can hold.
pub trait Field: Sized {
    fn read(node: Node) -> Result<Self, Fault>;
    /// As inline TOML.
    fn write(&self) -> String;
}

/// A value in a file, with the key that it stands under.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub key: &'a str,
    pub value: &'a DeValue<'a>,
    pub offset: usize,
}

impl<'a> Node<'a> {
    fn new(key: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { key, value: value.get_ref(), offset: value.span().start }
    }

    pub fn read<T: Field>(self) -> Result<T, Fault> {
        T::read(self)
    }

    pub fn fault(self, message: impl Display) -> Fault {
        Fault { offset: self.offset, message: message.to_string() }
    }

    pub fn expected(self, what: impl Display) -> Fault {
        let found = match self.value {
            DeValue::String(text) => format!("the text {text:.40?}"),
            DeValue::Integer(number) => number.to_string(),
            DeValue::Float(number) => number.to_string(),
            DeValue::Boolean(flag) => flag.to_string(),
            DeValue::Datetime(_) => "a date".to_owned(),
            DeValue::Array(items) => format!("a list of {}", items.len()),
            DeValue::Table(_) => "a table".to_owned(),
        };
        self.fault(format!("`{}` needs {what}, not {found}", self.key))
    }

    pub fn items(self) -> Result<impl ExactSizeIterator<Item = Node<'a>>, Fault> {
        let items = self.value.as_array().ok_or_else(|| self.expected("a list"))?;
        Ok(items.iter().map(move |item| Node::new(self.key, item)))
    }

    /// A table with any keys.
    pub fn open_table(self) -> Result<Table<'a>, Fault> {
        let entries = self.value.as_table().ok_or_else(|| self.expected("a table, such as { key = value }"))?;
        Ok(Table { entries, node: self })
    }

    /// A table with no keys but these.
    pub fn table(self, keys: &[&[&str]]) -> Result<Table<'a>, Fault> {
        let table = self.open_table()?;
        table.allow(keys)?;
        Ok(table)
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    entries: &'a DeTable<'a>,
    pub node: Node<'a>,
}

impl<'a> Table<'a> {
    pub fn allow(self, keys: &[&[&str]]) -> Result<(), Fault> {
        match self.entries.keys().find(|key| !keys.iter().any(|group| group.contains(&key.get_ref().as_ref()))) {
            Some(key) => {
                let message = format!("unknown key `{}`; the keys here are {}", key.get_ref(), quote(&keys.concat()));
                Err(Fault { offset: key.span().start, message })
            }
            None => Ok(()),
        }
    }

    /// In the order of the file.
    pub fn nodes(self) -> impl Iterator<Item = Node<'a>> {
        self.entries.iter().map(|(key, value)| Node::new(key.get_ref(), value))
    }

    pub fn find(self, key: &str) -> Option<Node<'a>> {
        self.nodes().find(|node| node.key == key)
    }

    pub fn get<T: Field>(self, key: &str) -> Result<Option<T>, Fault> {
        self.find(key).map(Node::read).transpose()
    }

    pub fn or_default<T: Field + Default>(self, key: &str) -> Result<T, Fault> {
        self.get(key).map(Option::unwrap_or_default)
    }

    pub fn require<T: Field>(self, key: &str) -> Result<T, Fault> {
        self.get(key)?.ok_or_else(|| self.node.fault(format!("`{key}` is missing")))
    }

    /// The first entry that has one of these keys.
    pub fn any_of(self, keys: &[&str]) -> Result<Node<'a>, Fault> {
        self.nodes().find(|node| keys.contains(&node.key)).ok_or_else(|| {
            let present: Vec<&str> = self.nodes().map(|node| node.key).collect();
            let has = if present.is_empty() { "is empty".to_owned() } else { format!("has only {}", quote(&present)) };
            self.node.fault(format!("this needs one of {}, but {has}", quote(keys)))
        })
    }

    /// The only entry that has one of these keys.
    pub fn one_of(self, keys: &[&str]) -> Result<Node<'a>, Fault> {
        let first = self.any_of(keys)?;
        match self.nodes().find(|node| node.key != first.key && keys.contains(&node.key)) {
            Some(other) => Err(other.fault(format!("`{}` and `{}` cannot be used together", first.key, other.key))),
            None => Ok(first),
        }
    }
}

pub fn quote(words: &[&str]) -> String {
    words.iter().map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ")
}

/// A table being written.
#[derive(Default)]
pub struct Entries(Vec<String>);

impl Entries {
    pub fn text(mut self, key: &str, text: &str) -> Self {
        self.0.push(format!("{key} = {text}"));
        self
    }

    pub fn with(self, key: &str, value: &impl Field) -> Self {
        self.text(key, &value.write())
    }

    pub fn maybe(self, key: &str, value: Option<&impl Field>) -> Self {
        value.into_iter().fold(self, |entries, value| entries.with(key, value))
    }

    /// Leaves out a value that goes without saying.
    pub fn unless<T: Field + PartialEq>(self, key: &str, value: &T, default: &T) -> Self {
        self.maybe(key, (value != default).then_some(value))
    }

    pub fn and(mut self, mut more: Self) -> Self {
        self.0.append(&mut more.0);
        self
    }

    pub fn inline(self) -> String {
        if self.0.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", self.0.join(", ")) }
    }

    pub fn lines(self) -> String {
        self.0.into_iter().map(|entry| entry + "\n").collect()
    }
}

pub fn entry(key: &str, value: &impl Field) -> Entries {
    Entries::default().with(key, value)
}

pub fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

/// A list with a line for each item, if it has several.
pub fn column(items: &[impl Field]) -> String {
    match items {
        [] | [_] => list(items.iter().map(Field::write)),
        _ => format!("[\n{}]", items.iter().map(|item| format!("  {},\n", item.write())).collect::<String>()),
    }
}
