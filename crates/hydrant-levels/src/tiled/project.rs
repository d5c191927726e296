//! A project's custom types. A map saves only what differs from its classes' defaults, which are here.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Reader;
use crate::error::{Error, ErrorKind, Result, listing};
use crate::limits::{self, Budget, NESTING, Weight};
use crate::model::{Enumeration, Properties, Value};
use crate::read::Node;

/// How far above a map its project is looked for.
const MOST_FOLDERS: usize = 32;

#[derive(Default)]
pub(super) struct Types {
    classes: HashMap<String, Class>,
    pub enums: HashMap<String, Arc<Enumeration>>,
}

struct Class {
    /// What may have it, in the project's words: "tile", "object" and so on. `None` is anything.
    uses: Option<Vec<Value>>,
    members: Vec<Member>,
}

struct Member {
    name: String,
    value: Value,
    /// Its own class or enum, if any.
    custom_type: String,
}

impl Reader<'_> {
    /// Reads the project that was named, or else the nearest to `folder`.
    pub async fn read_project(&mut self, named: Option<&Path>, folder: &Path) -> Result<()> {
        if let Some(path) = named {
            return self.read_types(path).await;
        }
        let Some(path) = self.find_project(folder).await else { return Ok(()) };
        match self.read_types(&path).await {
            // Nobody asked for this file, so it must not stop the map from opening.
            Err(error) if error.kind() != ErrorKind::Limit => {
                self.level.warnings.add(format_args!("the defaults of classes are left out: {error}"));
                Ok(())
            }
            outcome => outcome,
        }
    }

    async fn find_project(&mut self, start: &Path) -> Option<PathBuf> {
        let mut folder = start.to_owned();
        for _ in 0..MOST_FOLDERS {
            let names = self.files.folders.list(&folder).await.ok()?.names();
            let projects: Vec<&str> = names.filter(|name| name.ends_with(".tiled-project")).collect();
            if let Some(path) = projects.first().map(|name| folder.join(name)) {
                if projects.len() > 1 {
                    let (all, used) = (listing(projects), path.display());
                    self.level
                        .warnings
                        .add(format_args!("of the projects {all}, {used} is used; name another to use it"));
                }
                return Some(path);
            }
            match folder.file_name() {
                Some(_) => _ = folder.pop(),
                None if folder.has_root() && folder.parent().is_none() => break,
                None => folder.push(".."),
            }
        }
        None
    }

    async fn read_types(&mut self, path: &Path) -> Result<()> {
        let file = self.files.read(path).await.map_err(|error| error.in_file(path))?;
        let document = file.parse()?;
        let project = document.root()?;
        if !["propertyTypes", "folders"].iter().any(|key| project.has(key)) {
            return Err(Error::new(ErrorKind::Malformed, "this is not a Tiled project").in_file(path));
        }
        let (mut types, mut in_order) = (Types::default(), Vec::<String>::new());
        for node in project.list("propertyTypes")? {
            let node = node?;
            self.contents.spend(size_of::<Class>() + node.size())?;
            match node.text("type")?.as_deref().unwrap_or("enum") {
                "class" => {
                    in_order.push(node.need("name")?);
                    types.classes.insert(node.need("name")?, self.read_class(&node)?);
                }
                "enum" => _ = types.enums.insert(node.need("name")?, Arc::new(self.read_enum(&node)?)),
                other => self.level.warnings.add(format_args!(
                    "{}: the type {:?} is left out, as it is a {other:?}, not a \"class\" or an \"enum\"",
                    path.display(),
                    node.or_default::<String>("name")?
                )),
            }
        }
        // In the file's order, so that the same one wins everywhere if two classes have a member of one name.
        for member in in_order.iter().flat_map(|name| &types.classes[name].members) {
            self.contents.spend(Value::OVERHEAD)?;
            if let Some(enumeration) = types.enums.get(&member.custom_type) {
                self.level.enums.add(&member.name, Some(enumeration.clone()));
            }
        }
        self.types = types;
        Ok(())
    }

    fn read_class(&mut self, class: &Node) -> Result<Class> {
        let mut members = Vec::new();
        for member in class.list("members")? {
            let member = member?;
            let name: String = member.need("name")?;
            let value = self.read_value(&name, &member)?;
            members.push(Member { name, value, custom_type: member.or_default("propertyType")? });
        }
        Ok(Class { uses: self.read_list(class, "useAs")?, members })
    }

    fn read_enum(&mut self, node: &Node) -> Result<Enumeration> {
        let names = self.read_list(node, "values")?.iter().flatten().map(Value::to_string).collect();
        Ok(Enumeration { names, has_flags: node.or_default("valuesAsFlags")? })
    }

    fn read_list(&mut self, node: &Node, key: &str) -> Result<Option<Vec<Value>>> {
        match node.value(key, &mut self.contents)? {
            Some(Value::List(items)) => Ok(Some(items)),
            Some(_) => Err(node.malformed(format_args!("`{key}` should be a list"))),
            None => Ok(None),
        }
    }

    /// Adds what a class has and `properties` lack, if the class is for any of these uses.
    pub fn add_defaults(&mut self, class: &str, uses: &[&str], properties: &mut Properties) -> Result<()> {
        let is_for_it = |class: &&Class| {
            let allowed = class.uses.as_ref();
            allowed.is_none_or(|allowed| allowed.iter().filter_map(Value::as_str).any(|it| uses.contains(&it)))
        };
        match self.types.classes.get(class).filter(is_for_it) {
            Some(class) => self.types.fill(class, properties, 0, &mut self.contents),
            None => Ok(()),
        }
    }
}

impl Types {
    fn fill(&self, class: &Class, properties: &mut Properties, depth: usize, contents: &mut Budget) -> Result<()> {
        if depth == NESTING {
            return Err(limits::exceeded(format_args!("{NESTING} levels of classes within classes")));
        }
        for Member { name, value, custom_type } in &class.members {
            contents.spend(name.len() + value.weight())?;
            let own = add_default(properties, name, value);
            if let (Value::Map(members), Some(class)) = (own, self.classes.get(custom_type)) {
                self.fill(class, members, depth + 1, contents)?;
            }
        }
        Ok(())
    }
}

fn add_default<'a>(properties: &'a mut Properties, name: &str, default: &Value) -> &'a mut Value {
    let own = properties.entry(name.to_owned()).or_insert_with(|| default.clone());
    if let (Value::Map(members), Value::Map(defaults)) = (&mut *own, default) {
        defaults.iter().for_each(|(name, default)| _ = add_default(members, name, default));
    }
    own
}
