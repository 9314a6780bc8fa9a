//! A file that the user edits while it is open.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, SystemTime};

use crate::screens::app::Action;

const POLL: Duration = Duration::from_millis(150);

/// Sends an action to the app, from any thread.
pub type Post = Arc<dyn Fn(Action) + Send + Sync>;

pub struct Watched {
    pub path: PathBuf,
    /// Called at the start, and each time that the file has been saved.
    pub load: Box<dyn FnMut(&Post) + Send>,
}

impl Watched {
    /// Goes on for as long as the program runs.
    pub(super) fn follow(mut self, post: &Post) {
        let mut loaded = self.stamp();
        (self.load)(post);
        loop {
            let before = self.stamp();
            thread::sleep(POLL);
            // Editors save in several moves, so the file must be there, and have held still for a moment.
            if before != loaded && before.is_some() && before == self.stamp() {
                loaded = before;
                (self.load)(post);
            }
        }
    }

    fn stamp(&self) -> Option<(SystemTime, u64)> {
        let metadata = self.path.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    }
}
