//! `hanpan resume`, `history` and `stats`.

use std::io::{self, BufWriter, Write};

use clap::{ArgMatches, Command};
use jiff::tz::TimeZone;

use super::{flags, help, saving};
use crate::failure::Failure;
use crate::play::modes::daily;
use crate::play::{GameKind, GameNumber, GameSpec};
use crate::session::Jobs;
use crate::session::game::unfinished;
use crate::session::records::{Figures, tally};
use crate::system;
use crate::terminal::console::{self, Console, json};
use crate::terminal::report::records;
use crate::text::Lang;

pub const RESUME: &str = "resume";
pub const HISTORY: &str = "history";
pub const STATS: &str = "stats";

pub fn commands(lang: Lang) -> [Command; 3] {
    [
        help::page(RESUME, lang.about_resume(), &[("hanpan resume", lang.example_resume())], lang)
            .arg(flags::game(lang.help_resumed_game(), lang)),
        help::page(HISTORY, lang.about_history(), &[("hanpan history | tail", lang.example_history())], lang),
        help::page(STATS, lang.about_stats(), &[("hanpan stats", lang.example_stats())], lang)
            .arg(flags::switch("json", lang.help_json())),
    ]
}

pub fn resume(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let Some((game, spec)) = game_to_resume(matches, lang)? else {
        return console::print(lang.nothing_to_resume());
    };
    console::print(lang.resuming(&lang.spec_name(spec)))?;
    // A store that can only be read still gives its game, and the warning comes with the first move.
    let console = &mut Console::open(saving::session(matches, lang));
    match spec.kind {
        GameKind::Daily => console::daily::resume(console, game),
        GameKind::Duel => console::duel::resume(console, game),
        GameKind::Puzzle => console::puzzle::resume(console, game),
        _ => console::baseball::resume(console, game),
    }
}

fn game_to_resume(matches: &ArgMatches, lang: Lang) -> Result<Option<(GameNumber, GameSpec)>, Failure> {
    let mut archive = saving::archive(matches, lang)?;
    let unusable = |error| saving::failure(&error, lang);
    let number = match flags::chosen_game(matches) {
        Some(number) => Some(number),
        None => unfinished::to_resume(&mut *archive).map_err(unusable)?.map(|game| game.number),
    };
    let Some(number) = number else { return Ok(None) };
    let game = archive.load(number).map_err(unusable)?;
    match unfinished::resumable(game.as_ref()) {
        Ok(spec) => Ok(Some((number, spec))),
        Err(cause) => Err(flags::bad_value("--game", &number.to_string(), &cause.words(lang), lang)),
    }
}

pub fn list(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let games = saving::read(matches, lang, |archive| archive.history())?;
    if games.is_empty() {
        return console::print(lang.no_games_yet());
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for line in records::history_lines(&games, &TimeZone::system(), lang) {
        writeln!(out, "{line}").map_err(Failure::Output)?;
    }
    out.flush().map_err(Failure::Output)
}

pub fn stats(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let today = daily::date_at(system::now());
    if matches.get_flag("json") {
        let tally = saving::read(matches, lang, tally)?;
        return console::print(json::stats(&tally, today));
    }
    let figures = saving::read(matches, lang, |archive| Figures::gather(archive, today))?;
    let screen =
        Jobs::run_inline(system::seed(), |jobs| figures.screen(jobs, lang)).expect("nothing cancels it");
    console::print(console::fitted(&records::describe(&screen).join("\n")))
}
