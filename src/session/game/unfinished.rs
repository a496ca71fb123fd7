//! Which unfinished games are offered to go on with.

use std::ops::ControlFlow;

use super::backlog;
use crate::play::modes::SecretSource;
use crate::play::{GameSpec, Summary};
use crate::session::archive::{Archive, ArchiveError, SavedGame, Selection};
use crate::text::Lang;

/// Why a game that was asked for by its number cannot be resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotResumable {
    Unknown,
    Finished,
    Mukjjippa,
    /// Its players need both boards, and a cover for their secrets.
    OneScreen,
}

impl NotResumable {
    pub fn words(self, lang: Lang) -> String {
        match self {
            Self::Unknown => lang.no_such_game(),
            Self::Finished => lang.game_is_finished(),
            Self::Mukjjippa => lang.mukjjippa_is_not_resumed(),
            Self::OneScreen => lang.resumed_in_the_app(),
        }
    }
}

/// The baseball game, daily or duel that `hanpan resume` takes up. One with a guess comes before one without.
pub fn to_resume(archive: &mut dyn Archive) -> Result<Option<Summary>, ArchiveError> {
    let mut games = Vec::new();
    archive.scan(Selection::UnfinishedWithRules, &mut |game| {
        if !is_resumable(game.spec) || !game.spec.mode().is_resumed() || game.spec.is_on_one_screen() {
            return ControlFlow::Continue(());
        }
        games.push(game);
        // Only a daily can have been finished in another copy, so any other game with a guess ends the search.
        let is_certain = !game.was_only_opened() && game.spec.date.is_none();
        if is_certain { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    let (only_opened, begun): (Vec<_>, Vec<_>) = games.into_iter().partition(Summary::was_only_opened);
    for game in begun.into_iter().chain(only_opened) {
        if !is_day_over(archive, &game)? {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

/// Up to `most` games of codes for home to continue, the last played first.
pub fn to_continue(archive: &mut dyn Archive, most: usize) -> Result<Vec<Summary>, ArchiveError> {
    // Only the latest untouched games are kept, so few of these are passed over.
    let candidates = most + 2 * backlog::RECENT_GAMES;
    let mut games = Vec::new();
    for game in archive.latest(Selection::UnfinishedWithRules, candidates, |game| is_resumable(game.spec))? {
        if games.len() < most && is_begun(archive, &game)? && !is_day_over(archive, &game)? {
            games.push(game);
        }
    }
    Ok(games)
}

/// Whether a game is worth listing. Someone may be working on their latest puzzle without leaving a trace in it.
pub fn is_begun(archive: &mut dyn Archive, game: &Summary) -> Result<bool, ArchiveError> {
    if has_a_trace(archive, game)? {
        return Ok(true);
    }
    let is_puzzle = game.spec.mode().secret_source(game.spec) == SecretSource::Composed;
    let is_this_game = |latest: &Summary| latest.number == game.number;
    Ok(is_puzzle && archive.latest(Selection::Kind(game.spec.kind), 1, |_| true)?.iter().any(is_this_game))
}

/// Whether the player has moved in a game, or marked its memo.
pub fn has_a_trace(archive: &mut dyn Archive, game: &Summary) -> Result<bool, ArchiveError> {
    if !game.was_only_opened() {
        return Ok(true);
    }
    Ok(is_resumable(game.spec) && !backlog::is_untouched(archive, game)?)
}

/// Whether a daily has been finished in another copy of it.
fn is_day_over(archive: &mut dyn Archive, game: &Summary) -> Result<bool, ArchiveError> {
    let ends_the_day =
        |other: &Summary| other.spec == game.spec && other.outcome.is_some() && !other.practice;
    let is_once_only = game.spec.date.is_some() && !game.practice;
    Ok(is_once_only && !archive.latest(Selection::Kind(game.spec.kind), 1, ends_the_day)?.is_empty())
}

/// The spec of a game that was looked up by its number, if it can be resumed.
pub fn resumable(game: Option<&SavedGame>) -> Result<GameSpec, NotResumable> {
    match game {
        None => Err(NotResumable::Unknown),
        Some(game) if game.table.is_over() => Err(NotResumable::Finished),
        Some(game) if !is_resumable(game.table.spec()) => Err(NotResumable::Mukjjippa),
        Some(game) if game.table.spec().is_on_one_screen() => Err(NotResumable::OneScreen),
        Some(game) => Ok(game.table.spec()),
    }
}

fn is_resumable(spec: GameSpec) -> bool {
    spec.rules.is_some() && !spec.is_in_a_room()
}
