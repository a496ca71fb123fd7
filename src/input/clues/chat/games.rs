//! Tells the games of a chat apart, so that two are never merged.
//!
//! A player's game is every guess that their answerer answers, whoever made it, and the player's own whole clues.
//! Where there has been a rematch, only the games since the last one can be read.

use std::collections::HashMap;

use super::pairing::{ChatTurn, Paired};
use crate::input::clues::error::ChatError;
use crate::input::clues::parsed::{LineKind, ParsedLine, Skip};
use crate::input::clues::tokens::fold;
use crate::input::{ClueFault, printable};

/// The speakers' names as they are shown, by the folded name.
type Names<'a> = HashMap<&'a str, String>;

/// The clues of the game in which `player` guessed, or of the only game. The other games' lines are skipped.
pub fn select(paired: Paired, names: &Names, player: Option<&str>) -> Result<Vec<ParsedLine>, ChatError> {
    let Paired { turns, faults } = paired;
    // Until these are corrected, nothing is known of who plays which game.
    if !faults.is_empty() {
        return Ok(faults.into_iter().chain(turns.into_iter().map(clue)).collect());
    }
    let start = last_rematch(&turns).unwrap_or(0);
    let (turns, earlier): (Vec<_>, Vec<_>) = turns.into_iter().partition(|turn| turn.guess_line >= start);
    let Some(player) = choose(&turns, names, player)? else { return Ok(Vec::new()) };
    if let Some(fault) = second_answerer(&turns, player) {
        return Ok(vec![fault]);
    }
    let answerer = answerer_of(&turns, player);
    let (game, others): (Vec<_>, Vec<_>) =
        turns.into_iter().partition(|turn| is_in_game(turn, player, answerer));
    let mut parsed_lines: Vec<_> = game.into_iter().map(clue).collect();

    let other_turns = earlier.iter().chain(&others);
    let mut other_lines: Vec<_> = other_turns.flat_map(|turn| [turn.guess_line, turn.reply_line]).collect();
    other_lines.sort_unstable();
    other_lines.dedup();
    // One message can hold the reply of one game and the guess of another.
    let mut own_lines: Vec<_> = parsed_lines.iter().flat_map(ParsedLine::lines).collect();
    own_lines.sort_unstable();
    for line in other_lines.into_iter().filter(|line| own_lines.binary_search(line).is_err()) {
        parsed_lines.push(ParsedLine::new(line, LineKind::Skipped(Skip::OtherGame)));
    }
    Ok(parsed_lines)
}

/// The line of the guess that shows the last rematch to have begun: one made after the win of its own game.
///
/// The other side's guesses between that win and this line could be of either game, so they count as earlier.
fn last_rematch(turns: &[ChatTurn]) -> Option<usize> {
    let mut start = None;
    let mut wins: Vec<&ChatTurn> = Vec::new();
    for turn in turns {
        let follows = |win: &&ChatTurn| {
            let is_same_answerer = turn.answerer.is_some() && turn.answerer == win.answerer;
            turn.guess_line > win.reply_line && (turn.guesser == win.guesser || is_same_answerer)
        };
        if wins.iter().any(follows) {
            start = Some(turn.guess_line);
            wins.clear();
        }
        if turn.raw.is_win() {
            wins.push(turn);
        }
    }
    start
}

/// Refuses any `asked` player but the only speaker, in a text that has one speaker or none.
pub fn check_sole_speaker(speaker: Option<String>, asked: Option<&str>) -> Result<(), ChatError> {
    match asked {
        Some(asked) if !speaker.as_ref().is_some_and(|speaker| is_same_name(speaker, asked)) => {
            Err(whose_game(Some(asked), speaker))
        }
        _ => Ok(()),
    }
}

/// A player of the game to read. `None` if nobody has played.
fn choose<'a>(
    turns: &[ChatTurn<'a>],
    names: &Names,
    asked: Option<&str>,
) -> Result<Option<&'a str>, ChatError> {
    let mut players = Vec::new();
    for turn in turns {
        if !players.contains(&turn.guesser) {
            players.push(turn.guesser);
        }
    }
    let plays_all = |player: &str| {
        let answerer = answerer_of(turns, player);
        players.len() == 1 || turns.iter().all(|turn| is_in_game(turn, player, answerer))
    };
    let chosen = match asked {
        Some(asked) => {
            players.iter().find(|&player| names.get(player).is_some_and(|name| is_same_name(name, asked)))
        }
        None if players.is_empty() => return Ok(None),
        None => players.iter().find(|player| plays_all(player)),
    };
    let shown = players.iter().filter_map(|player| names.get(player).cloned());
    chosen.copied().map(Some).ok_or_else(|| whose_game(asked, shown))
}

fn is_same_name(shown: &str, asked: &str) -> bool {
    fold(shown) == fold(&printable(asked.trim()))
}

fn whose_game(asked: Option<&str>, players: impl IntoIterator<Item = String>) -> ChatError {
    ChatError::WhoseGame { asked: asked.map(printable), players: players.into_iter().collect() }
}

fn answerer_of<'a>(turns: &[ChatTurn<'a>], player: &str) -> Option<&'a str> {
    turns.iter().filter(|turn| turn.guesser == player).find_map(|turn| turn.answerer)
}

fn is_in_game(turn: &ChatTurn, player: &str, answerer: Option<&str>) -> bool {
    match turn.answerer {
        Some(_) => turn.answerer == answerer,
        None => turn.guesser == player,
    }
}

/// The first reply to `player` from a second speaker, with the first speaker's reply as its related line.
fn second_answerer(turns: &[ChatTurn], player: &str) -> Option<ParsedLine> {
    let mut answered = turns.iter().filter(|turn| turn.guesser == player && turn.answerer.is_some());
    let first = answered.next()?;
    let second = answered.find(|turn| turn.answerer != first.answerer)?;
    let kind = LineKind::Fault(ClueFault::TwoAnswerers);
    Some(ParsedLine { line: second.reply_line, kind, related: vec![first.reply_line] })
}

fn clue(turn: ChatTurn) -> ParsedLine {
    ParsedLine { line: turn.reply_line, kind: LineKind::Clue(turn.raw), related: vec![turn.guess_line] }
}
