//! The choices that a person last made.

use rusqlite::params;

use super::{Owner, Store, StoreError};

impl Store {
    pub fn setting(&self, owner: Owner, name: &str) -> Result<Option<String>, StoreError> {
        let sql = "SELECT value FROM settings WHERE owner = ? AND name = ?";
        Ok(self.select(sql, params![owner.0, name], |row| row.get(0))?.pop())
    }

    pub fn set(&self, owner: Owner, name: &str, value: &str) -> Result<(), StoreError> {
        self.run("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", params![owner.0, name, value]).map(drop)
    }
}
