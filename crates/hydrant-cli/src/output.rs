//! Printing that cannot panic.

use std::fmt::Display;
use std::io::{self, ErrorKind, Stdout, Write};

/// Standard output. If its reader leaves, as `head` does, the rest is dropped and the exit code still tells the truth.
pub struct Output {
    stdout: Option<Stdout>,
}

impl Output {
    pub fn new() -> Self {
        Self { stdout: Some(io::stdout()) }
    }

    pub fn is_open(&self) -> bool {
        self.stdout.is_some()
    }

    fn attempt(&mut self, write: impl FnOnce(&mut Stdout) -> io::Result<()>) -> io::Result<()> {
        let Some(Err(error)) = self.stdout.as_mut().map(write) else { return Ok(()) };
        self.stdout = None;
        match error.kind() {
            ErrorKind::BrokenPipe => Ok(()),
            kind => Err(io::Error::new(kind, format!("cannot write to standard output: {error}"))),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|stdout| stdout.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(Stdout::flush)
    }
}

/// Prints a line on standard error. If that fails, there is nowhere left to say so.
pub fn note(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}
