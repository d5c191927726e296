//! A load that JavaScript drives, answering one question at a time.

use crate::{RawLevel, thrown};
use hydrant_levels::{Loader, Step};
use serde_json::{Value, json};
use std::io;
use std::path::Path;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

/// It is empty after an error.
#[wasm_bindgen]
struct RawLoad(Option<Step>);

#[wasm_bindgen]
impl RawLoad {
    #[wasm_bindgen(constructor)]
    pub fn new(path: &str, name: Option<String>, every_level: bool, project: Option<String>) -> Result<Self, JsValue> {
        let loader = if every_level { Loader::new().every_level() } else { Loader::new() };
        let loader = project.into_iter().fold(name.into_iter().fold(loader, Loader::level), Loader::project);
        loader.start(path).map(Some).map(Self).map_err(thrown)
    }

    /// `[isFolder, path, upcoming files]`, or null when it needs no more.
    pub fn question(&self) -> String {
        let (is_folder, path, upcoming) = match &self.0 {
            Some(Step::File(request)) => (false, request.path(), request.upcoming()),
            Some(Step::Folder(request)) => (true, request.path(), request.upcoming()),
            _ => return Value::Null.to_string(),
        };
        let text = |path: &Path| Value::from(path.to_string_lossy());
        json!([is_folder, text(path), Value::from_iter(upcoming.iter().map(|path| text(path)))]).to_string()
    }

    /// A file's bytes, or the names in a folder with a `/` after each. With a `failure` they are ignored.
    pub fn answer(&mut self, bytes: Vec<u8>, failure: Option<String>) -> Result<(), JsValue> {
        let bytes = failure.map_or(Ok(bytes), |failure| Err(io::Error::other(failure)));
        let names = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).split_terminator('/').map(String::from).collect();
        let next = match self.0.take() {
            Some(Step::File(request)) => request.answer(bytes),
            Some(Step::Folder(request)) => request.answer(bytes.map(names)),
            _ => return Err(JsError::new("nothing was asked").into()),
        };
        self.0 = Some(next.map_err(thrown)?);
        Ok(())
    }

    pub fn take_level(&mut self) -> Result<RawLevel, JsError> {
        match self.0.take() {
            Some(Step::Done(level)) => Ok(RawLevel(*level)),
            _ => Err(JsError::new("the level is not loaded")),
        }
    }
}
