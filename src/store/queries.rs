//! Finding one person's games.

use jiff::civil::Date;
use rusqlite::params;

use super::{Owner, Saved, Store, StoreError, rows};
use crate::opponent::Throw;
use crate::play::records::{Evidence, Summary, Tally};
use crate::play::{Level, Named, PLAYER};

/// Enough to know a player by, and few enough to learn again before the first prompt.
const REMEMBERED_THROWS: usize = 200;

impl Store {
    /// The baseball game, daily or duel against the computer that was last left unfinished. A daily
    /// whose date has been finished in another copy is passed over.
    pub fn unfinished(&self, owner: Owner) -> Result<Option<Saved>, StoreError> {
        let sql = "SELECT game FROM seats INDEXED BY seats_unfinished JOIN games ON number = game
                   WHERE owner = ? AND fate IS NULL AND seats.kind != 'mukjjippa'
                     AND (seats.kind != 'duel' OR seats.level IS NOT NULL)
                     AND (seats.date IS NULL OR seats.practice OR NOT EXISTS (
                       SELECT 1 FROM seats AS other WHERE other.owner = seats.owner AND other.kind = 'daily'
                         AND other.level IS NULL AND other.practice = 0 AND other.date = seats.date
                         AND other.fate IS NOT NULL))
                   ORDER BY updated DESC, game DESC LIMIT 1";
        self.first(sql, [owner.0])
    }

    pub fn last_finished_baseball(&self, owner: Owner) -> Result<Option<Saved>, StoreError> {
        let sql =
            "SELECT game FROM seats WHERE owner = ? AND fate IS NOT NULL AND kind IN ('baseball', 'daily')
                   ORDER BY time DESC, game DESC LIMIT 1";
        self.first(sql, [owner.0])
    }

    /// The daily of `date` that counts. Failing that, with `or_practice`, one that does not.
    pub fn daily(&self, owner: Owner, date: Date, or_practice: bool) -> Result<Option<Saved>, StoreError> {
        let sql = format!(
            "SELECT game FROM seats JOIN games ON number = game
             WHERE owner = ? AND seats.kind = 'daily' AND seats.date = ? AND seats.practice <= ?
             ORDER BY seats.practice, {EARLIEST} LIMIT 1"
        );
        self.first(&sql, params![owner.0, date.to_string(), or_practice])
    }

    /// Every game, the oldest first, as a stream.
    pub fn history<E: From<StoreError>>(
        &self,
        owner: Owner,
        each: impl FnMut(Summary) -> Result<(), E>,
    ) -> Result<(), E> {
        self.summaries(
            &format!("SELECT {} FROM seats WHERE owner = ? ORDER BY time, game", rows::SUMMARY),
            owner,
            each,
        )
    }

    /// The last few games, the newest first.
    pub fn latest(&self, owner: Owner) -> Result<Vec<Summary>, StoreError> {
        let sql = format!(
            "SELECT {} FROM seats WHERE owner = ? ORDER BY time DESC, game DESC LIMIT 10",
            rows::SUMMARY
        );
        self.select(&sql, [owner.0], rows::summary)
    }

    /// The dailies alone, which is all that a streak needs.
    pub fn dailies(&self, owner: Owner) -> Result<Tally, StoreError> {
        let sql = format!(
            "SELECT {} FROM seats JOIN (SELECT number, id, started FROM games) ON number = game
             WHERE owner = ? AND kind = 'daily' AND NOT practice ORDER BY date, {EARLIEST}",
            rows::SUMMARY
        );
        let (mut tally, mut last_date) = (Tally::default(), None);
        self.summaries(&sql, owner, |game| {
            if std::mem::replace(&mut last_date, game.mode.date()) != game.mode.date() {
                tally.add(game);
            }
            Ok::<_, StoreError>(())
        })?;
        Ok(tally)
    }

    pub fn tally(&self, owner: Owner) -> Result<Tally, StoreError> {
        let mut tally = self.dailies(owner)?;
        let sql = format!("SELECT {} FROM seats WHERE owner = ? AND kind != 'daily'", rows::SUMMARY);
        self.summaries(&sql, owner, |game| {
            tally.add(game);
            Ok::<_, StoreError>(())
        })?;
        Ok(tally)
    }

    pub fn evidence(&self, owner: Owner) -> Result<Evidence, StoreError> {
        self.read(|| {
            let tally = self.tally(owner)?;
            let clues = |number| Ok(self.existing(number)?.view(PLAYER).codes().my_clues.to_vec());
            let recent = tally.spreads.iter().map(|spread| spread.recent().into_iter().map(clues).collect());
            let recent = recent.collect::<Result<_, StoreError>>()?;
            let throws = Level::NAMED
                .iter()
                .map(|&(_, level)| self.throws(owner, level))
                .collect::<Result<Vec<_>, _>>()?;
            Ok(Evidence { tally, recent, throws: throws.concat() })
        })
    }

    /// What the computer at `level` remembers of `owner`. In practice it is nothing.
    pub fn memory(&self, owner: Owner, level: Level, practice: bool) -> Result<Vec<Throw>, StoreError> {
        if level == Level::Hard && !practice { self.throws(owner, level) } else { Ok(Vec::new()) }
    }

    /// The latest throws against the computer at `level`, the oldest first. Practice is left out.
    fn throws(&self, owner: Owner, level: Level) -> Result<Vec<Throw>, StoreError> {
        let sql =
            "SELECT game FROM seats WHERE owner = ? AND kind = 'mukjjippa' AND level = ? AND practice = 0
                   ORDER BY time DESC, game DESC LIMIT ?";
        self.read(|| {
            let mut throws = Vec::new();
            for number in
                self.select(sql, params![owner.0, level.name(), REMEMBERED_THROWS as i64], |row| row.get(0))?
            {
                throws.extend(
                    self.existing(number)?
                        .view(PLAYER)
                        .hands()
                        .throws
                        .iter()
                        .rev()
                        .map(|&shown| Throw::from(shown)),
                );
                if throws.len() >= REMEMBERED_THROWS {
                    break;
                }
            }
            Ok(throws.into_iter().take(REMEMBERED_THROWS).rev().collect())
        })
    }

    pub(super) fn existing(&self, number: i64) -> Result<Saved, StoreError> {
        self.load(number)?.ok_or(StoreError::Corrupt)
    }

    fn first(&self, sql: &str, values: impl rusqlite::Params) -> Result<Option<Saved>, StoreError> {
        self.select(sql, values, |row| row.get(0))?.pop().map(|number| self.existing(number)).transpose()
    }

    fn summaries<E: From<StoreError>>(
        &self,
        sql: &str,
        owner: Owner,
        mut each: impl FnMut(Summary) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut statement = self.db.prepare_cached(sql).map_err(StoreError::from)?;
        let mut summaries = statement.query_map([owner.0], rows::summary).map_err(StoreError::from)?;
        summaries.try_for_each(|summary| each(summary.map_err(StoreError::from)?))
    }
}

/// Orders the dailies of one date in the same way in every store. Of copies that began together, the
/// first to end counts.
const EARLIEST: &str = "started, fate IS NULL, time, id";
