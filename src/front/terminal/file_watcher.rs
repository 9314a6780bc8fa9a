//! Files that the user edits while they are open.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, SystemTime};

use crate::screens::app::Action;

const POLL: Duration = Duration::from_millis(150);

/// Sends an action to the app, from any thread.
pub type Post = Arc<dyn Fn(Action) + Send + Sync>;

pub struct FileWatcher {
    pub paths: Vec<PathBuf>,
    /// Called at the start, and each time that one of the files has been saved or has gone.
    pub load: Box<dyn FnMut(&Post) + Send>,
}

impl FileWatcher {
    /// Goes on for as long as the program runs.
    pub(super) fn follow(mut self, post: &Post) {
        let mut loaded = self.stamps();
        (self.load)(post);
        loop {
            let before = self.stamps();
            // Editors save in several moves, and the file may be gone between two, so it must have held still a while.
            thread::sleep(if before.contains(&None) { 4 * POLL } else { POLL });
            if before != loaded && before == self.stamps() {
                loaded = before;
                (self.load)(post);
            }
        }
    }

    fn stamps(&self) -> Vec<Option<(SystemTime, u64)>> {
        let stamp = |path: &PathBuf| {
            let metadata = path.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        };
        self.paths.iter().map(stamp).collect()
    }
}
