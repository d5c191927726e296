use crate::Error;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The `.toml` files in a folder and the folders below it, in order of name. Any other path stands for itself.
///
/// Hidden files and folders are passed over. A folder without scenarios is an error, so that it cannot seem to pass.
pub fn find_scenarios(path: impl AsRef<Path>) -> Result<Vec<PathBuf>, Error> {
    let path = path.as_ref();
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.'))
    {
        let file = entry.map_err(|error| Error::new(error).at(path, None))?.into_path();
        if file.is_file() && file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            files.push(file);
        }
    }
    if files.is_empty() {
        return Err(Error::new("this folder has no scenario files (*.toml)").at(path, None));
    }
    Ok(files)
}
