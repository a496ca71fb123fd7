//! What was last chosen on each setup screen.
//!
//! A screen has one setting, such as `setup duel`. It holds a spec on each line, with the game last chosen first.

use crate::play::{GameSpec, Named, Setting};
use crate::rules::baseball::Rules;
use crate::session::archive::{Archive, ArchiveError};
use crate::session::{KeptChoices, Purpose};

/// The games of a setup screen, with the one last chosen first.
pub fn load(archive: &mut dyn Archive, purpose: Purpose) -> Result<Vec<GameSpec>, ArchiveError> {
    let text = archive.setting(&setting_name(purpose))?.unwrap_or_default();
    let games: Vec<_> = text.lines().filter_map(GameSpec::parse).collect();
    let games =
        if games.len() == purpose.games().len() { games } else { from_shared_choices(archive, purpose)? };
    Ok(if purpose.allows(games[0]) { games } else { purpose.games() })
}

pub fn last_chosen(archive: &mut dyn Archive, purpose: Purpose) -> Result<GameSpec, ArchiveError> {
    Ok(load(archive, purpose)?[0])
}

pub fn save(archive: &mut dyn Archive, purpose: Purpose, games: &[GameSpec]) -> Result<(), ArchiveError> {
    let lines: Vec<_> = games.iter().map(GameSpec::to_string).collect();
    archive.set_setting(&setting_name(purpose), &lines.join("\n"))
}

fn setting_name(purpose: Purpose) -> String {
    format!("setup {}", purpose.name())
}

/// The games of a screen that has no setting yet. Up to release 0.2, all screens shared the settings read here.
fn from_shared_choices(archive: &mut dyn Archive, purpose: Purpose) -> Result<Vec<GameSpec>, ArchiveError> {
    let mut games = purpose.games();
    for spec in &mut games {
        let level_name = format!("{}-level", spec.kind.name());
        let level = if spec.computers_level().is_some() { Setting::Opponent } else { Setting::Level };
        let shared = [
            ("rules", Setting::Rules),
            ("limit", Setting::Limit),
            (&level_name, level),
            ("best-of", Setting::BestOf),
            ("timed", Setting::Timed),
            ("race-minutes", Setting::Minutes),
            ("race-rounds", Setting::Rounds),
            ("host-plays", Setting::HostPlays),
        ];
        for (name, setting) in shared {
            let is_taken = spec.takes(setting) && !(setting == Setting::Timed && spec.is_in_a_room());
            if is_taken && let Some(text) = archive.setting(name)? {
                *spec = spec.with(setting, &text).unwrap_or(*spec);
            }
        }
        spec.rules = spec.rules.map(|rules| spec.mode().nearest_rules(rules));
    }
    let friend_game = archive.setting("friend-game")?;
    let (chosen, others): (Vec<_>, Vec<_>) =
        games.into_iter().partition(|spec| Some(spec.kind.name()) == friend_game.as_deref());
    Ok([chosen, others].concat())
}

/// Keeps the choices that the page of release 0.1 left in a browser, as those that all screens start from.
pub fn save_shared_choices(archive: &mut dyn Archive, kept: &KeptChoices) -> Result<(), ArchiveError> {
    archive.set_setting("rules", &Rules::nearest(kept.symbols, kept.length, kept.leading_zero).key())?;
    let others = [
        ("duel-level", &kept.duel_level),
        ("mukjjippa-level", &kept.mukjjippa_level),
        ("friend-game", &kept.friend_game),
    ];
    for (name, value) in others {
        if let Some(value) = value {
            archive.set_setting(name, value)?;
        }
    }
    Ok(())
}
