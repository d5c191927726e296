//! Empty. `.ci/promises` puts the first release's tests in `tests`, so that they share the build of today's crates.
