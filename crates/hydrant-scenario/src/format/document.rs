//! The file as a whole.

use super::table::{Entries, Fault, Field, Node, Table, column, entry};
use super::value::read_word;
use crate::scenario::Place;
use crate::{BodySpec, Error, LevelSpec, Scenario, Step};
use std::path::{Path, PathBuf, absolute};
use toml::de::{DeTable, DeValue};

pub fn read(text: &str, path: &Path) -> Result<Scenario, Error> {
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let line = |offset: usize| line_ends.partition_point(|&end| end < offset) + 1;
    let root = DeTable::parse(text).map_err(|error| {
        Error::new(format!("invalid TOML: {}", error.message())).at(path, error.span().map(|span| line(span.start)))
    })?;
    let root = DeValue::Table(root.into_inner());
    let mut reader = Reader::default();
    let scenario = reader.scenario(Node { key: "", value: &root, offset: 0 }, path);
    let mut scenario = scenario.map_err(|fault| Error::new(fault.message).at(path, Some(line(fault.offset))))?;
    scenario.lines = reader.offsets.into_iter().map(|(place, offset)| (place, line(offset))).collect();
    Ok(scenario)
}

/// Notes where each part stands, for the errors and failures that come later.
#[derive(Default)]
struct Reader {
    offsets: Vec<(Place, usize)>,
}

impl Reader {
    fn scenario(&mut self, root: Node, path: &Path) -> Result<Scenario, Fault> {
        let table = root.table(&[&["about", "y", "level", "body", "step"]])?;
        table.any_of(&["level", "body", "step"])?;
        let y_up = table.find("y").map(|node| read_word(node, &[("down", false), ("up", true)])).transpose()?;
        let level = table.find("level").inspect(|node| self.offsets.push((Place::Level, node.offset)));
        Ok(Scenario {
            about: table.or_default("about")?,
            y_up: y_up.unwrap_or(false),
            level: level.map(|node| read_level(node, folder(path))).transpose()?,
            bodies: self.list(sections(table, "body")?, Place::Body)?,
            steps: sections(table, "step")?
                .into_iter()
                .enumerate()
                .map(|(i, node)| self.step(node, i))
                .collect::<Result<_, _>>()?,
            path: path.to_owned(),
            ..Scenario::default()
        })
    }

    fn step(&mut self, node: Node, step: usize) -> Result<Step, Fault> {
        let table = node.table(&[&["ticks", "do", "always", "expect"]])?;
        self.offsets.push((Place::Step(step), table.find("ticks").unwrap_or(node).offset));
        let actions = self.list(items(table, "do")?, |index| Place::Action { step, index })?;
        let always = self.list(items(table, "always")?, |index| Place::Check { step, index })?;
        let expect = self.list(items(table, "expect")?, |index| Place::Check { step, index: always.len() + index })?;
        Ok(Step { ticks: table.get("ticks")?.unwrap_or(1), actions, always, expect })
    }

    fn list<T: Field>(&mut self, nodes: Vec<Node>, place: impl Fn(usize) -> Place) -> Result<Vec<T>, Fault> {
        self.offsets.extend(nodes.iter().enumerate().map(|(index, node)| (place(index), node.offset)));
        nodes.into_iter().map(Node::read).collect()
    }
}

fn items<'a>(table: Table<'a>, key: &str) -> Result<Vec<Node<'a>>, Fault> {
    Ok(table.find(key).map(Node::items).transpose()?.into_iter().flatten().collect())
}

fn sections<'a>(table: Table<'a>, key: &str) -> Result<Vec<Node<'a>>, Fault> {
    match table.find(key) {
        Some(node) if node.value.is_table() => Err(node.fault(format!("write `[[{key}]]`, with double brackets"))),
        _ => items(table, key),
    }
}

fn folder(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

fn read_level(node: Node, folder: &Path) -> Result<LevelSpec, Fault> {
    let table = node.table(&[&["file", "name", "project", "solid", "one_way", "sensor"]])?;
    // A scenario written on Windows must open anywhere.
    let beside = |path: String| folder.join(path.replace('\\', "/"));
    Ok(LevelSpec {
        file: beside(table.require("file")?),
        project: table.get("project")?.map(beside),
        name: table.get("name")?,
        solid: table.or_default("solid")?,
        one_way: table.or_default("one_way")?,
        sensor: table.or_default("sensor")?,
    })
}

/// The text of a file that is to be kept at `path`.
pub fn write(scenario: &Scenario, path: &Path) -> String {
    let up = scenario.y_up.then(|| "up".to_owned());
    let mut text = Entries::default().unless("about", &scenario.about, &String::new()).maybe("y", up.as_ref()).lines();
    if let Some(level) = &scenario.level {
        let spell = |file: &Path| relative(file, folder(path)).to_string_lossy().replace('\\', "/");
        let (file, project) = (spell(&level.file), level.project.as_deref().map(spell));
        let rules = [("solid", &level.solid), ("one_way", &level.one_way), ("sensor", &level.sensor)];
        let entries = entry("file", &file).maybe("name", level.name.as_ref()).maybe("project", project.as_ref());
        let entries = rules.into_iter().fold(entries, |entries, (key, rules)| entries.unless(key, rules, &Vec::new()));
        text += &format!("\n[level]\n{}", entries.lines());
    }
    text.extend(scenario.bodies.iter().map(body));
    text.extend(scenario.steps.iter().map(step));
    text.trim_start().to_owned()
}

/// The way from a folder to a file. Links are followed first, because `..` leads out of where they point.
fn relative(file: &Path, folder: &Path) -> PathBuf {
    let real = |path: &Path| path.canonicalize().or_else(|_| absolute(path)).unwrap_or_else(|_| path.to_owned());
    let file = real(&self::folder(file).join(".")).join(file.file_name().unwrap_or_default());
    pathdiff::diff_paths(&file, real(&folder.join("."))).unwrap_or(file)
}

pub fn body(body: &BodySpec) -> String {
    format!("\n[[body]]\n{}", super::body::entries(body).lines())
}

pub fn ticks_line(ticks: u64) -> String {
    Entries::default().unless("ticks", &ticks, &1).lines()
}

pub fn step(step: &Step) -> String {
    let lists = [("do", column(&step.actions)), ("always", column(&step.always)), ("expect", column(&step.expect))];
    let entries =
        lists.iter().filter(|(_, list)| list != "[]").fold(Entries::default(), |all, (key, list)| all.text(key, list));
    format!("\n[[step]]\n{}{}", ticks_line(step.ticks), entries.lines())
}
