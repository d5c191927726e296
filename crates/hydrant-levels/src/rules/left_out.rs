//! What rules may have missed: ice, slopes and invisible walls usually share a layer with the plain walls.

use std::collections::{BTreeMap, BTreeSet};

use super::rule::{Role, Rule, Rules, Term};
use super::words::{NO, ONE_WAY, has_word, is, is_false, member, says_open};
use super::{Item, Matcher};
use crate::model::{Level, TileShape};

/// Cells that no rule chooses, though they have a name or a property and their layer has solids.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeftOut {
    /// The rule that would choose them.
    pub rule: Rule,
    /// The role that their name suggests.
    pub role: Role,
    /// How many they are.
    pub cells: usize,
}

impl Level {
    /// What these rules leave out of the layers where they find solids, by layer and then by name.
    pub fn left_out(&self, rules: &Rules) -> Vec<LeftOut> {
        let matcher = Matcher::new(self);
        let (mut with_solids, mut counts) = (BTreeSet::new(), BTreeMap::<(&String, Term), usize>::new());
        for item in self.layers.iter().flat_map(|layer| Item::on_layer(self, layer)) {
            let mut marks = BTreeSet::new();
            for (shape, _) in item.parts().filter(|_| item.object.is_none()) {
                match matcher.role(rules, &item, shape) {
                    Some(Role::Solid) => _ = with_solids.insert(&item.layer.path),
                    None if !item.is_decoration => marks.extend(self.marks(&item, shape)),
                    _ => {}
                }
            }
            marks.into_iter().for_each(|mark| *counts.entry((&item.layer.path, mark)).or_default() += item.count);
        }
        let missed = counts.into_iter().filter(|((layer, _), _)| with_solids.contains(layer));
        let describe = |((layer, mark), cells): ((&String, Term), usize)| {
            let (name, rule) = (mark.to_string(), Rule(vec![Term::Layer(layer.clone()), mark]));
            let is_one_way = has_word(&name, ONE_WAY) || has_word(&name, &["unisolid", "cloud", "way"]);
            LeftOut { rule, role: if is_one_way { Role::OneWay } else { Role::Solid }, cells }
        };
        missed.map(describe).collect()
    }

    /// The terms that tell a cell from others, except those that say it is meant to be open, and then its class.
    fn marks(&self, item: &Item, shape: Option<&TileShape>) -> Vec<Term> {
        if let Some(value) = item.value() {
            return vec![Term::Value(if value.class.is_empty() {
                value.number.to_string()
            } else {
                value.class.clone()
            })];
        }
        let mut marks: Vec<Term> = item.tags().iter().cloned().map(Term::Tag).collect();
        let of_shape = shape.map(|shape| (&*shape.class, &shape.properties));
        for (class, properties) in item.class_and_properties().into_iter().chain(of_shape) {
            let spellings = self.spellings(properties);
            let is_open = spellings.iter().any(|(path, value)| says_open(path, value));
            marks.extend((!class.is_empty() && !is_open).then(|| Term::Class(class.to_owned())));
            for (path, value) in spellings {
                if is_false(&value) || says_open(&path, &value) || is(member(&path), NO) || value.starts_with('{') {
                    continue;
                }
                let is_a_word = value != "true" && value.len() <= 32 && value.starts_with(char::is_alphabetic);
                marks.push(Term::Property(path, is_a_word.then_some(value)));
            }
        }
        marks
    }
}
