//! A load that stops whenever it needs a file. The readers are one `async` function, and this is all that drives it.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use crate::error::Result;
use crate::model::Level;
use crate::read::{Exchange, Post, Question};

/// How far a load has come. See [`Loader::start`](crate::Loader::start).
#[derive(Debug)]
pub enum Step {
    /// It needs the bytes of a file.
    File(Request<Vec<u8>>),
    /// It asks for the names of the files and folders in a folder. An error is a fine answer if there is no way to tell:
    /// only a world's patterns cannot do without.
    Folder(Request<Vec<String>>),
    /// It is finished.
    Done(Box<Level>),
}

/// A load that is waiting for something.
pub struct Request<T> {
    path: PathBuf,
    upcoming: Vec<PathBuf>,
    deliver: fn(&mut Post, io::Result<T>),
    loading: Loading,
}

impl<T> Request<T> {
    /// The file or folder. The current folder is the empty path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Files that are now known to be needed later, so that fetching them can start early. Each is told once.
    pub fn upcoming(&self) -> &[PathBuf] {
        &self.upcoming
    }

    /// Goes on from where the load stopped.
    pub fn answer(self, answer: io::Result<T>) -> Result<Step> {
        (self.deliver)(&mut self.loading.exchange.post(), answer);
        self.loading.resume()
    }
}

impl<T> fmt::Debug for Request<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Request").field("path", &self.path).finish_non_exhaustive()
    }
}

pub(crate) struct Loading {
    pub exchange: Exchange,
    pub reader: Pin<Box<dyn Future<Output = Result<Level>> + Send>>,
}

impl Loading {
    pub fn resume(mut self) -> Result<Step> {
        if let Poll::Ready(level) = self.reader.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return level.map(|level| Step::Done(Box::new(level)));
        }
        let Post { question, upcoming, .. } = std::mem::take(&mut *self.exchange.post());
        Ok(match question.expect("a reader waits only for an answer") {
            Question::File(path) => {
                Step::File(Request { path, upcoming, deliver: |post, it| post.file = Some(it), loading: self })
            }
            Question::Folder(path) => {
                Step::Folder(Request { path, upcoming, deliver: |post, it| post.folder = Some(it), loading: self })
            }
        })
    }
}
