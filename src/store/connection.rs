//! Opening a store. Nothing is written to a file until it is known to be ours, sound and not too new.

use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::StoreError;
use super::checkpoints::Checkpoints;

/// Each takes the schema from the version before it to its own. A released one never changes.
const MIGRATIONS: [&str; 1] = [include_str!("schema-1.sql")];
const APPLICATION_ID: i64 = u32::from_be_bytes(*b"hanp") as i64;
/// Long enough to wait out the import of a very large export.
const PATIENCE: Duration = Duration::from_secs(20);
/// Up to this size, a check of every page takes too little time to notice.
const CHECKED_BYTES: u64 = 1 << 20;

/// The folder that holds the stores.
pub fn home() -> Result<PathBuf, StoreError> {
    if let Some(home) = std::env::var_os("HANPAN_HOME").filter(|home| !home.is_empty()) {
        return Ok(home.into());
    }
    let folders = etcetera::base_strategy::choose_native_strategy().map_err(|_| StoreError::NoHome)?;
    Ok(folders.data_dir().join("hanpan"))
}

pub struct Store {
    /// Dropped first, so that `db` is the last to close and clears the log away.
    pub(super) checkpoints: Option<Checkpoints>,
    pub(super) db: Connection,
}

impl Store {
    /// Creates the file and its folder if need be.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        // SQLite would take a relative path that starts with `file:` for a URI.
        let path = &std::path::absolute(path)?;
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let file = path.metadata().ok();
        if file.as_ref().is_some_and(|file| file.permissions().readonly()) {
            return Err(StoreError::ReadOnly);
        }
        // SQLite takes a file of one byte for an empty one.
        if file.as_ref().is_some_and(|file| file.len() == 1) {
            return Err(StoreError::Corrupt);
        }
        let store = Self::connect(Connection::open(path)?)?;
        if store.db.is_readonly("main")? {
            return Err(StoreError::ReadOnly);
        }
        let version = store.version()?;
        if file.is_some_and(|file| file.len() <= CHECKED_BYTES)
            && store.db.query_one("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok"
        {
            return Err(StoreError::Corrupt);
        }
        // A move is a few bytes, but writes whole pages. This has no effect on a store that exists.
        store.db.pragma_update(None, "page_size", 1024)?;
        store.use_log()?;
        if version < MIGRATIONS.len() {
            store.migrate()?;
        }
        Ok(store)
    }

    /// A file that does not exist reads as empty, and is not created.
    pub fn open_to_read(path: &Path) -> Result<Self, StoreError> {
        if !path.try_exists()? {
            return Self::in_memory();
        }
        match Self::open(path) {
            Err(StoreError::ReadOnly | StoreError::Full) => Self::open_read_only(&std::path::absolute(path)?),
            opened => opened,
        }
    }

    pub fn in_memory() -> Result<Self, StoreError> {
        let store = Self::connect(Connection::open_in_memory()?)?;
        store.migrate()?;
        Ok(store)
    }

    /// Does all of `work` or none of it. Inside other work, it is a part of that.
    pub fn write<T, E: From<StoreError>>(&self, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        // Taking the lock first, since a read cannot wait to become a write.
        self.transaction("BEGIN IMMEDIATE", work)
    }

    /// Does `work` on the store as it is at one moment.
    pub(super) fn read<T, E: From<StoreError>>(&self, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        self.transaction("BEGIN", work)
    }

    fn transaction<T, E: From<StoreError>>(
        &self,
        begin: &str,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        if !self.db.is_autocommit() {
            return work();
        }
        self.run(begin, [])?;
        let done = work().and_then(|value| Ok(self.run("COMMIT", []).map(|_| value)?));
        if !self.db.is_autocommit() {
            // The first error is the one to report.
            let _ = self.run("ROLLBACK", []);
        }
        done
    }

    /// Runs a statement, and gives the number of rows that it changed.
    pub(super) fn run(&self, sql: &str, values: impl rusqlite::Params) -> Result<usize, StoreError> {
        Ok(self.db.prepare_cached(sql)?.execute(values)?)
    }

    pub(super) fn select<T>(
        &self,
        sql: &str,
        values: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, StoreError> {
        Ok(self.db.prepare_cached(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
    }

    fn connect(db: Connection) -> Result<Self, StoreError> {
        db.busy_timeout(PATIENCE)?;
        db.set_prepared_statement_cache_capacity(64);
        // Otherwise new values make SQLite plan a prepared statement all over again.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        // With the log, this survives a killed process. A power cut can lose the latest moves, but no more.
        db.execute_batch(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 16777216",
        )?;
        Ok(Self { checkpoints: None, db })
    }

    fn open_read_only(path: &Path) -> Result<Self, StoreError> {
        // Without a log beside it the file is whole, and reading it as immutable creates none.
        let immutable = !path.with_extension("db-wal").metadata().is_ok_and(|log| log.len() > 0);
        let escaped: String =
            path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
        let uri = format!("file:{escaped}?immutable={immutable}");
        let store = Self::connect(Connection::open_with_flags(
            uri,
            OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI,
        )?)?;
        if store.version()? == MIGRATIONS.len() { Ok(store) } else { Err(StoreError::ReadOnly) }
    }

    /// 0 for an empty file.
    fn version(&self) -> Result<usize, StoreError> {
        let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                   FROM pragma_application_id, pragma_user_version";
        match self.db.query_one(sql, [], |row| <(i64, i64, i64)>::try_from(row))? {
            (0, 0, 0) => Ok(0),
            (_, version, _) if version > MIGRATIONS.len() as i64 => Err(StoreError::Newer),
            (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
            _ => Err(StoreError::Corrupt),
        }
    }

    /// A write-ahead log lets readers and a writer work together. The switch to it does not wait for
    /// a lock by itself.
    fn use_log(&self) -> Result<(), StoreError> {
        const PAUSE: Duration = Duration::from_millis(5);
        for _ in 0..PATIENCE.as_millis() / PAUSE.as_millis() {
            match self.db.pragma_update(None, "journal_mode", "WAL").map_err(StoreError::from) {
                Err(StoreError::Busy) => std::thread::sleep(PAUSE),
                switched => return switched,
            }
        }
        Err(StoreError::Busy)
    }

    /// The version is read under the write lock, since several processes may be here at once.
    fn migrate(&self) -> Result<(), StoreError> {
        self.write(|| {
            MIGRATIONS[self.version()?..].iter().try_for_each(|sql| self.db.execute_batch(sql))?;
            Ok(self.db.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?)
        })
    }
}
