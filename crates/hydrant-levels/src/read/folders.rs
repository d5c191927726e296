//! What is in folders, where the caller can tell.

use std::collections::{BTreeMap, HashMap};
use std::path::{Component, Path, PathBuf};

use super::Exchange;

/// No real path has more parts, or more spellings that all exist.
const MOST_PARTS: usize = 64;

/// The names in a folder, under their lower case.
pub(crate) struct Folder(BTreeMap<String, Vec<String>>);

impl Folder {
    fn new(mut names: Vec<String>) -> Self {
        names.sort_unstable();
        let mut by_lower_case = BTreeMap::<String, Vec<String>>::new();
        for name in names {
            by_lower_case.entry(name.to_lowercase()).or_default().push(name);
        }
        Self(by_lower_case)
    }

    /// In the same order on every system, and without hidden files.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.values().flatten().map(|name| &**name).filter(|name| !name.starts_with('.'))
    }

    fn spellings(&self, name: &str) -> &[String] {
        self.0.get(&name.to_lowercase()).map_or(&[], |names| names)
    }
}

/// Asks once for each folder.
pub(crate) struct Folders {
    exchange: Exchange,
    listed: HashMap<PathBuf, Result<Folder, String>>,
}

impl Folders {
    pub fn new(exchange: Exchange) -> Self {
        Self { exchange, listed: HashMap::new() }
    }

    /// The error says why it cannot be listed.
    pub async fn list(&mut self, path: &Path) -> Result<&Folder, &str> {
        if !self.listed.contains_key(path) {
            let folder = self.exchange.folder(path).await.map(Folder::new).map_err(|error| error.to_string());
            self.listed.insert(path.to_owned(), folder);
        }
        self.listed[path].as_ref().map_err(String::as_str)
    }

    /// The files whose paths differ from this one only in letter case. There are none if it is there as it is spelled.
    pub async fn other_spellings(&mut self, path: &Path) -> Vec<PathBuf> {
        let (Some(parent), Some(name)) = (path.parent(), path.file_name()) else { return Vec::new() };
        let name = name.to_string_lossy().into_owned();
        if self.list(parent).await.is_ok_and(|folder| folder.spellings(&name).contains(&name)) {
            return Vec::new();
        }
        let parts: Vec<Component> = path.components().collect();
        if parts.len() > MOST_PARTS {
            return Vec::new();
        }
        let mut found = vec![PathBuf::new()];
        for (index, part) in parts.iter().enumerate() {
            for start in std::mem::take(&mut found) {
                let Component::Normal(name) = part else {
                    found.push(start.join(part));
                    continue;
                };
                match self.list(&start).await {
                    Ok(folder) => {
                        found.extend(folder.spellings(&name.to_string_lossy()).iter().map(|it| start.join(it)))
                    }
                    // A folder can be closed to listing, and the one within it open.
                    Err(_) if index + 1 < parts.len() => found.push(start.join(part)),
                    Err(_) => {}
                }
            }
            found.truncate(MOST_PARTS);
        }
        found
    }
}
