//! How a reader asks its caller for a file or a folder, and waits for it.

use std::future::poll_fn;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;

pub(crate) enum Question {
    File(PathBuf),
    Folder(PathBuf),
}

/// What each side has left for the other.
#[derive(Default)]
pub(crate) struct Post {
    pub question: Option<Question>,
    pub upcoming: Vec<PathBuf>,
    pub file: Option<io::Result<Vec<u8>>>,
    pub folder: Option<io::Result<Vec<String>>>,
}

#[derive(Clone, Default)]
pub(crate) struct Exchange(Arc<Mutex<Post>>);

impl Exchange {
    pub fn post(&self) -> MutexGuard<'_, Post> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn file(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.post().question = Some(Question::File(path.to_owned()));
        poll_fn(|_| self.post().file.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    pub async fn folder(&self, path: &Path) -> io::Result<Vec<String>> {
        self.post().question = Some(Question::Folder(path.to_owned()));
        poll_fn(|_| self.post().folder.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}
