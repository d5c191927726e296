//! Noticing that a file was saved.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// An editor's save is several changes in a row, and the file is whole only after the last.
const QUIET: Duration = Duration::from_millis(150);

pub struct Watch {
    _watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    files: BTreeSet<PathBuf>,
    changed_at: Option<Instant>,
}

/// The path as events give it, for a file that need not exist yet.
fn real_path(file: &Path) -> Option<PathBuf> {
    let in_real_folder =
        || Some(std::path::absolute(file).ok()?.parent()?.canonicalize().ok()?.join(file.file_name()?));
    file.canonicalize().ok().or_else(in_real_folder)
}

impl Watch {
    /// Watches the files' folders, since editors often save by putting a new file in the old one's place.
    pub fn new(files: &[PathBuf]) -> notify::Result<Self> {
        let (sender, events) = channel();
        let mut watcher = notify::recommended_watcher(sender)?;
        let files: BTreeSet<_> = files.iter().filter_map(|file| real_path(file)).collect();
        for folder in files.iter().filter_map(|file| file.parent()).collect::<BTreeSet<_>>() {
            watcher.watch(folder, RecursiveMode::NonRecursive)?;
        }
        Ok(Self { _watcher: watcher, events, files, changed_at: None })
    }

    /// True once after each save. With `any_file`, a change to the files' neighbours counts too.
    pub fn saved(&mut self, any_file: bool) -> bool {
        for event in self.events.try_iter().flatten() {
            if !event.kind.is_access() && (any_file || event.paths.iter().any(|path| self.files.contains(path))) {
                self.changed_at = Some(Instant::now());
            }
        }
        self.changed_at.take_if(|at| at.elapsed() >= QUIET).is_some()
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, thread::sleep};

    use super::*;

    fn notices_within(watch: &mut Watch, polls: u32) -> bool {
        (0..polls).any(|_| {
            sleep(Duration::from_millis(20));
            watch.saved(false)
        })
    }

    #[test]
    fn notices_each_way_of_saving_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let [level, other] = ["level.tmx", "other.tmx"].map(|name| folder.path().join(name));
        fs::write(&level, "one").unwrap();
        let mut watch = Watch::new(std::slice::from_ref(&level)).unwrap();

        fs::write(&level, "two").unwrap();
        assert!(notices_within(&mut watch, 500));
        fs::read(&level).unwrap();
        fs::write(&other, "three").unwrap();
        assert!(!notices_within(&mut watch, 20));
        fs::rename(&other, &level).unwrap();
        assert!(notices_within(&mut watch, 500));
    }
}
