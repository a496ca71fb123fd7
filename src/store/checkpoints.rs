//! Moves the log into the store on a thread of its own. That waits for the disk, which a server's one
//! writer must not do.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::Connection;

use super::{Store, StoreError};

/// Not often, since the writer does wait for the disk once each time that the log starts over.
const EVERY: Duration = Duration::from_secs(4);
/// The log starts over only once a checkpoint has caught up with the writer, and each try is shorter.
const TRIES: usize = 20;
/// Should none catch up, the writer does it itself at 64 MiB.
const MOST_LOG_PAGES: i64 = 65_536;

/// Stops when dropped.
pub struct Checkpoints(Option<(Sender<()>, JoinHandle<()>)>);

impl Store {
    pub fn checkpoint_aside(&mut self) -> Result<(), StoreError> {
        let Some(path) = self.db.path() else { return Ok(()) };
        let (db, (running, stopped)) = (Connection::open(path)?, mpsc::channel());
        let thread = thread::spawn(move || {
            let changes = || db.query_one("PRAGMA data_version", [], |row| row.get::<_, i64>(0)).ok();
            while stopped.recv_timeout(EVERY) == Err(RecvTimeoutError::Timeout) {
                for _ in 0..TRIES {
                    let before = changes();
                    // A failure is left for the writer to meet and report.
                    if db.query_one("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())).is_err()
                        || changes() == before
                    {
                        break;
                    }
                }
            }
        });
        self.checkpoints = Some(Checkpoints(Some((running, thread))));
        // Shrinking the log would be another wait.
        self.db.pragma_update(None, "journal_size_limit", -1)?;
        Ok(self.db.pragma_update(None, "wal_autocheckpoint", MOST_LOG_PAGES)?)
    }
}

impl Drop for Checkpoints {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.0.take() {
            drop(running);
            let _ = thread.join();
        }
    }
}
