//! The options that say what in a level blocks.

use hydrant_levels::{Role, Rule, Rules};
use std::path::PathBuf;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Levels")]
pub struct LevelArgs {
    /// What blocks: layer=NAME, class=NAME, property=NAME[=VALUE], shapes, value=NUMBER|NAME, tag=NAME, entity=NAME,
    /// tile=ID[-LAST] or name=NAME. not:TERM chooses what the term does not.
    /// A comma means "and"; repeat the option for "or". With no rule, the usual names are picked
    #[arg(long, value_name = "RULE", verbatim_doc_comment)]
    #[allow(rustdoc::broken_intra_doc_links, reason = "this is the text of --help")]
    solid: Vec<Rule>,
    /// What blocks only from above
    #[arg(long, value_name = "RULE")]
    one_way: Vec<Rule>,
    /// What reports being entered, and does not block
    #[arg(long, value_name = "RULE")]
    sensor: Vec<Rule>,
    /// One level of an LDtk project or one map of a Tiled world, instead of the whole world
    #[arg(long, value_name = "NAME")]
    pub level: Option<String>,
    /// The .tiled-project with the defaults of classes, instead of the one in the map's folder or above it
    #[arg(long, value_name = "FILE")]
    pub project: Option<PathBuf>,
}

impl LevelArgs {
    /// Empty if none was given.
    pub fn rules(&self) -> Rules {
        let roles = [(Role::Solid, &self.solid), (Role::OneWay, &self.one_way), (Role::Sensor, &self.sensor)];
        roles.into_iter().flat_map(|(role, rules)| rules.iter().map(move |rule| (role, rule.clone()))).collect()
    }
}
