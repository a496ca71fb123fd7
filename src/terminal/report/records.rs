//! Records as small charts, and past games as a list.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

use super::chart::{bar, padded, table};
use crate::play::Summary;
use crate::session::records::{ChartCard, PastGame, RecordsScreen, Timeline};
use crate::text::Lang;

/// The most guesses over or under par that a timeline tells apart.
const MOST_LEVELS: i32 = 4;
const BAR_WIDTH: usize = 24;

/// Headings start at the margin, and every other line with a space.
pub fn describe(records: &RecordsScreen) -> Vec<String> {
    let mut lines = table(&records.totals, &[false; 2]);
    let weakness = records.weakness.iter().map(|weakness| &weakness.text);
    let sentences = records.invitation.iter().chain(&records.habit).chain(weakness);
    lines.extend(sentences.map(|sentence| format!(" {sentence}")));
    for chart in &records.charts {
        lines.extend([String::new(), chart.title.clone()]);
        lines.extend(bars(chart));
        lines.extend(chart.timeline.iter().flat_map(timeline));
        lines.extend(chart.notes.iter().map(|note| format!(" {note}")));
    }
    lines
}

/// A column for each game, above the line of par where it took longer and below where it was quicker.
fn timeline(Timeline { caption, guesses, par }: &Timeline) -> Vec<String> {
    let over_par = |guesses: usize| (guesses as f64 - par).round() as i32;
    let row = |level: i32| {
        let cell = |&guesses: &usize| match over_par(guesses) {
            over if level != 0 && over.signum() == level.signum() && over.abs() >= level.abs() => '█',
            _ if level == 0 => '-',
            _ => ' ',
        };
        format!(" {level:>+3} {}", guesses.iter().map(cell).collect::<String>()).trim_end().to_owned()
    };
    let levels =
        || guesses.iter().map(|&guesses| over_par(guesses).clamp(-MOST_LEVELS, MOST_LEVELS)).chain([0]);
    let rows = (levels().min().unwrap_or(0)..=levels().max().unwrap_or(0)).rev().map(row);
    std::iter::once(format!(" {caption}")).chain(rows).collect()
}

fn bars(chart: &ChartCard) -> Vec<String> {
    let mut rows = Vec::new();
    for wins in &chart.bars {
        let unaided = bar(wins.unaided, BAR_WIDTH);
        let helped = "░".repeat((wins.helped * BAR_WIDTH as f64).ceil() as usize);
        let drawn = format!("{unaided}{helped} {}", wins.count);
        rows.push([wins.label.clone(), drawn.trim_start().into()]);
    }
    table(&rows, &[true, false])
}

/// A past game's time, name and outcome, on one line.
pub fn past_game(game: &PastGame, name_width: usize, zone: &TimeZone) -> String {
    let time = Timestamp::from_millisecond(game.time).expect("it came from a timestamp");
    let time = time.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string();
    format!("{time}  {}  {}", padded(&game.name, name_width), game.outcome)
}

/// The width in which the names of `games` line up.
pub fn name_width<'a>(games: impl IntoIterator<Item = &'a PastGame>) -> usize {
    games.into_iter().map(|game| game.name.width()).max().unwrap_or(0)
}

/// A line for each game, after its number.
pub fn history_lines(games: &[Summary], zone: &TimeZone, lang: Lang) -> Vec<String> {
    let worded: Vec<_> = games.iter().map(|&game| PastGame::new(game, lang)).collect();
    let width = name_width(&worded);
    let line =
        |(game, words): (&Summary, _)| format!("{:>4}  {}", game.number, past_game(words, width, zone));
    games.iter().zip(&worded).map(line).collect()
}
