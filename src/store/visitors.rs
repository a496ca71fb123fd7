//! The browsers that play on a server, and what is cleared away after them.

use jiff::Timestamp;
use rusqlite::params;

use super::{Owner, Store, StoreError, now};
use crate::play::{Level, Named};

pub(super) const DAY: i64 = 24 * 60 * 60 * 1000;
const DAYS_KEPT: i64 = 365;
const DAYS_KEPT_WITHOUT_A_RESULT: i64 = 7;
const UNFINISHED_KEPT: i64 = 20;

impl Store {
    /// The owner with this token, noting that they have been back.
    pub fn visitor(&self, token_hash: &[u8]) -> Result<Option<Owner>, StoreError> {
        let found =
            self.select("SELECT number, seen FROM owners WHERE token_hash = ?", [token_hash], |row| {
                <(i64, i64)>::try_from(row)
            })?;
        let Some(&(number, seen)) = found.first() else { return Ok(None) };
        if now().as_millisecond() - seen > DAY {
            self.run("UPDATE owners SET seen = ? WHERE number = ?", [now().as_millisecond(), number])?;
        }
        Ok(Some(Owner(number)))
    }

    pub fn add_visitor(&self, token_hash: &[u8]) -> Result<Owner, StoreError> {
        self.run("INSERT INTO owners VALUES (NULL, ?, ?)", params![token_hash, now().as_millisecond()])?;
        Ok(Owner(self.db.last_insert_rowid()))
    }

    /// Drops all but the latest few games that `owner` began against the computer and left.
    pub fn drop_abandoned(&self, owner: Owner) -> Result<(), StoreError> {
        let sql = "DELETE FROM games WHERE number IN (
                     SELECT game FROM seats WHERE owner = ? AND fate IS NULL AND (kind = 'baseball' OR level IS NOT NULL)
                     ORDER BY time DESC LIMIT -1 OFFSET ?)";
        self.run(sql, [owner.0, UNFINISHED_KEPT]).map(drop)
    }

    /// The games of muk-jji-ppa won and lost at `level` in the last twelve hours.
    pub fn running_score(&self, owner: Owner, level: Level, practice: bool) -> Result<[u32; 2], StoreError> {
        let sql =
            "SELECT count(*) FILTER (WHERE fate = 'won'), count(*) FILTER (WHERE fate = 'lost') FROM seats
                   WHERE owner = ? AND kind = 'mukjjippa' AND level = ? AND practice = ? AND time > ?";
        let since = now().as_millisecond() - DAY / 2;
        Ok(self.select(sql, params![owner.0, level.name(), practice, since], |row| {
            Ok([row.get(0)?, row.get(1)?])
        })?[0])
    }

    /// Clears away expired rooms, visitors long gone, and the games that nobody can reach any more.
    pub fn sweep(&self, now: Timestamp) -> Result<(), StoreError> {
        let days_ago = |days| now.as_millisecond() - days * DAY;
        self.write(|| {
            self.drop_expired_rooms(now)?;
            self.run(
                "DELETE FROM owners WHERE number > 0 AND (seen < ? OR seen < ?
                   AND NOT EXISTS (SELECT 1 FROM seats WHERE owner = number AND fate IS NOT NULL))",
                [days_ago(DAYS_KEPT), days_ago(DAYS_KEPT_WITHOUT_A_RESULT)],
            )?;
            let sql = "DELETE FROM games WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE game = number)
                       AND NOT EXISTS (SELECT 1 FROM seats WHERE game = number
                         AND (fate IS NOT NULL OR level IS NOT NULL OR kind IN ('baseball', 'daily')))";
            self.run(sql, []).map(drop)
        })
    }
}
