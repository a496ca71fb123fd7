//! The local player's store, for a front end whose game must go on whatever becomes of it.

use std::path::PathBuf;

use super::{Owner, Saved, Store, StoreError};
use crate::opponent::Throw;
use crate::play::Level;

/// The default keeps nothing.
#[derive(Default)]
pub struct Journal {
    path: PathBuf,
    store: Option<Store>,
    trouble: Option<StoreError>,
}

impl Journal {
    pub fn open(path: Result<PathBuf, StoreError>) -> Self {
        let opened = path.clone().and_then(|path| Store::open(&path));
        Self { path: path.unwrap_or_default(), trouble: opened.as_ref().err().cloned(), store: opened.ok() }
    }

    /// After one failure the store is left alone, and this gives the default.
    pub fn with<T: Default>(&mut self, work: impl FnOnce(&Store) -> Result<T, StoreError>) -> T {
        self.store.as_ref().map_or(Ok(T::default()), work).unwrap_or_else(|error| {
            (self.store, self.trouble) = (None, Some(error));
            T::default()
        })
    }

    pub fn save(&mut self, game: &mut Saved) {
        if game.is_begun() {
            self.with(|store| store.save(game));
        }
    }

    pub fn memory(&mut self, level: Level, practice: bool) -> Vec<Throw> {
        self.with(|store| store.memory(Owner::LOCAL, level, practice))
    }

    /// Why saving stopped, and in which file. It is given once.
    pub fn take_trouble(&mut self) -> Option<(PathBuf, StoreError)> {
        self.trouble.take().map(|error| (self.path.clone(), error))
    }
}

#[cfg(test)]
impl From<Store> for Journal {
    fn from(store: Store) -> Self {
        Self { store: Some(store), ..Self::default() }
    }
}
