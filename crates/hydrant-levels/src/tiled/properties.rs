use super::Reader;
use crate::error::Result;
use crate::model::{Properties, Value};
use crate::read::Node;

impl Reader<'_> {
    /// The properties that are saved on a map, a layer, a tile or an object.
    pub fn read_properties(&mut self, owner: &Node) -> Result<Properties> {
        let is_list = owner.raw("properties").is_some_and(|raw| raw.starts_with('['));
        let list = if is_list {
            owner.list("properties")?
        } else {
            match owner.child("properties")? {
                Some(element) if element.tag().is_some() => element.children("", &["property"])?,
                // JSON before Tiled 1.2.
                Some(dictionary) => return dictionary.values(&mut self.contents),
                None => return Ok(Properties::new()),
            }
        };
        let mut properties = Properties::new();
        for property in list {
            let property = property?;
            let name: String = property.need("name")?;
            let value = self.read_value(&name, &property)?;
            properties.insert(name, value);
        }
        Ok(properties)
    }

    /// The value of the property with this name, or of an item in its list.
    pub fn read_value(&mut self, name: &str, property: &Node) -> Result<Value> {
        self.contents.spend(Value::OVERHEAD)?;
        let kind = property.text("type")?.unwrap_or_default();
        let mut value = if kind == "list" {
            let items = property.children("value", &["item"])?;
            Value::List(items.map(|item| self.read_value(name, &item?)).collect::<Result<_>>()?)
        } else if let Some(mut value) = property.value("value", &mut self.contents)?.filter(|it| it.as_str().is_none())
        {
            self.unwrap_items(name, &mut value)?;
            value
        } else {
            // XML has only text, and JSON may have it for any type.
            let text = Value::Text(property.text("value")?.unwrap_or_else(|| property.content()).into_owned());
            match &*kind {
                "class" => Value::Map(self.read_properties(property)?),
                "bool" => text.as_bool().map_or(text, Value::Bool),
                "int" | "float" | "object" => text.as_number().map_or(text, Value::Number),
                _ => text,
            }
        };
        if let Some(custom_type) = property.text("propertytype")? {
            self.apply_type(name, &custom_type, &mut value)?;
        }
        Ok(value)
    }

    /// JSON saves a class's members bare, but each item of a list among them with its type.
    fn unwrap_items(&mut self, name: &str, value: &mut Value) -> Result<()> {
        match value {
            Value::Map(members) => members.iter_mut().try_for_each(|(name, member)| self.unwrap_items(name, member)),
            Value::List(items) => items.iter_mut().try_for_each(|item| self.unwrap_item(name, item)),
            _ => Ok(()),
        }
    }

    fn unwrap_item(&mut self, name: &str, item: &mut Value) -> Result<()> {
        let mut custom_type = None;
        if let Value::Map(typed) = item
            && typed.contains_key("type")
            && let Some(value) = typed.remove("value")
        {
            custom_type = typed.remove("propertytype");
            *item = value;
        }
        self.unwrap_items(name, item)?;
        custom_type.map_or(Ok(()), |custom_type| self.apply_type(name, &custom_type.to_string(), item))
    }

    fn apply_type(&mut self, name: &str, custom_type: &str, value: &mut Value) -> Result<()> {
        if let Value::Map(members) = value {
            return self.add_defaults(custom_type, &["property"], members);
        }
        self.level.enums.add(name, self.types.enums.get(custom_type).cloned());
        Ok(())
    }
}
