use crate::error::Result;
use crate::limits::Budget;
use crate::model::{Properties, Value};
use crate::read::Node;

/// The properties of a map, a layer, a tile or an object.
pub(super) fn read(owner: &Node, contents: &mut Budget) -> Result<Properties> {
    let is_list = owner.raw("properties").is_some_and(|raw| raw.starts_with('['));
    let list = if is_list {
        owner.list("properties")?
    } else {
        match owner.child("properties")? {
            Some(element) if element.tag().is_some() => element.children("", &["property"])?,
            // JSON before Tiled 1.2.
            Some(dictionary) => return dictionary.values(contents),
            None => return Ok(Properties::new()),
        }
    };
    let mut properties = Properties::new();
    for property in list {
        let property = property?;
        properties.insert(property.need("name")?, value(&property, contents)?);
    }
    Ok(properties)
}

/// The value of a property, or of an item in a list.
fn value(property: &Node, contents: &mut Budget) -> Result<Value> {
    contents.spend(Value::OVERHEAD)?;
    let kind = property.text("type")?.unwrap_or_default();
    if kind == "list" {
        let items = property.children("value", &["item"])?;
        return items.map(|item| value(&item?, contents)).collect::<Result<_>>().map(Value::List);
    }
    if let Some(value) = property.value("value", contents)? {
        return Ok(value);
    }
    let text = Value::Text(property.text("value")?.unwrap_or_else(|| property.content()).into_owned());
    Ok(match &*kind {
        "class" => Value::Map(read(property, contents)?),
        "bool" => text.as_bool().map_or(text, Value::Bool),
        "int" | "float" | "object" => text.as_number().map_or(text, Value::Number),
        _ => text,
    })
}
