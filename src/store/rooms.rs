//! Rooms for two people.

use jiff::Timestamp;
use rusqlite::params;

use super::visitors::DAY;
use super::{Owner, Saved, Store, StoreError, now, rows};
use crate::play::Mode;

/// A room expires a day after anything last happened in it.
const ACTIVE: &str = "max(rooms.updated, coalesce((SELECT updated FROM games WHERE number = rooms.game), 0))";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub owner: Owner,
    pub nickname: String,
    pub wins: u32,
    pub wants_rematch: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub code: String,
    pub mode: Mode,
    /// The host first.
    pub members: Vec<Member>,
    /// The latest, once both are here.
    pub game: Option<Saved>,
    pub closed: bool,
}

impl Room {
    pub fn place_of(&self, owner: Option<Owner>) -> Option<usize> {
        self.members.iter().position(|member| Some(member.owner) == owner)
    }
}

fn oldest_alive(now: Timestamp) -> i64 {
    now.as_millisecond() - DAY
}

impl Store {
    pub fn room(&self, code: &str) -> Result<Option<Room>, StoreError> {
        self.read(|| {
            let sql = format!(
                "SELECT kind, rules, NULL, NULL, game, closed FROM rooms WHERE code = ? AND {ACTIVE} > ?"
            );
            let mut found = self.select(&sql, params![code, oldest_alive(now())], |row| {
                Ok((rows::mode(row)?, row.get::<_, Option<i64>>(4)?, row.get(5)?))
            })?;
            let Some((mode, game, closed)) = found.pop() else { return Ok(None) };
            let members = self.select(
                "SELECT owner, nickname, wins, wants_rematch FROM members WHERE room = ? ORDER BY place",
                [code],
                |row| {
                    Ok(Member {
                        owner: Owner(row.get(0)?),
                        nickname: row.get(1)?,
                        wins: row.get(2)?,
                        wants_rematch: row.get(3)?,
                    })
                },
            )?;
            let game = game.map(|number| self.existing(number)).transpose()?;
            Ok(Some(Room { code: code.into(), mode, members, game, closed }))
        })
    }

    /// With its game.
    pub fn save_room(&self, room: &mut Room) -> Result<(), StoreError> {
        self.write(|| {
            room.game.iter_mut().try_for_each(|game| self.save(game))?;
            let ((kind, rules, ..), game) =
                (rows::mode_columns(room.mode), room.game.as_ref().and_then(Saved::number));
            // Replacing the row drops its members.
            self.run(
                "INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?)",
                params![room.code, kind, rules, game, room.closed, now().as_millisecond()],
            )?;
            for (place, Member { owner, nickname, wins, wants_rematch }) in (0..).zip(&room.members) {
                self.run(
                    "INSERT INTO members VALUES (?, ?, ?, ?, ?, ?)",
                    params![room.code, place, owner.0, nickname, wins, wants_rematch],
                )?;
            }
            Ok(())
        })
    }

    /// The code of the open room that `owner` was last active in.
    pub fn open_room_of(&self, owner: Owner) -> Result<Option<String>, StoreError> {
        let sql = format!(
            "SELECT code FROM members JOIN rooms ON code = room WHERE owner = ? AND NOT closed AND {ACTIVE} > ?
             ORDER BY {ACTIVE} DESC LIMIT 1"
        );
        Ok(self.select(&sql, [owner.0, oldest_alive(now())], |row| row.get(0))?.pop())
    }

    pub fn open_room_count(&self) -> Result<u32, StoreError> {
        Ok(self.select("SELECT count(*) FROM rooms WHERE NOT closed", [], |row| row.get(0))?[0])
    }

    pub(super) fn drop_expired_rooms(&self, now: Timestamp) -> Result<(), StoreError> {
        self.run(&format!("DELETE FROM rooms WHERE {ACTIVE} <= ?"), [oldest_alive(now)]).map(drop)
    }
}
