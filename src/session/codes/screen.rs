//! The screen of any game of codes: a board, an entry and a memo pad, and whatever is particular to its mode.

use serde::Serialize;

use super::memo::MemoPad;
use super::{Coaching, EndingCard, Particulars};
use crate::play::memo::Memo;
use crate::play::{CodesView, Table};
use crate::rules::baseball::{Limit, Rules};
use crate::session::Route;
use crate::session::game::{Board, GameStatus, Seating};
use crate::text::Lang;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CodesScreen {
    pub game: GameStatus,
    #[serde(skip)]
    pub rules: Rules,
    pub board: OwnBoard,
    pub entry: CodeEntry,
    pub memo: MemoPad,
    pub coach: Coaching,
    pub ending: Option<EndingCard>,
    pub particulars: Particulars,
}

/// The clues that the player reasons from: their own guesses, or those that a puzzle gives.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OwnBoard {
    /// What it is called, unless it stands beside another.
    pub title: &'static str,
    /// What it says while it is empty.
    pub invitation: String,
    pub rows: Board,
    /// The latest reply in words, for someone who has yet to win a game.
    pub lesson: Option<String>,
    /// In a game with a limit, until it is over.
    pub guesses_left: Option<GuessesLeft>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GuessesLeft {
    pub text: String,
    pub is_last: bool,
}

/// The field in which the next code is entered.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CodeEntry {
    pub length: usize,
    /// The code is one's own secret, and not a guess.
    pub is_secret: bool,
    pub label: &'static str,
    pub submit_label: &'static str,
}

impl CodesScreen {
    pub fn new(
        seating: Seating<'_>,
        view: &CodesView<'_>,
        memo: &Memo,
        coach: Coaching,
        particulars: Particulars,
        lang: Lang,
    ) -> Self {
        let table = seating.table;
        let spec = table.spec();
        let words = lang.codes_words(spec.kind, view.given_clues.len());
        let message = match &coach.hint {
            Some(hint) => hint.headline.clone(),
            None => message(table, view, lang).unwrap_or(words.prompt),
        };
        let (label, submit_label) = if view.must_hide {
            (lang.your_secret(), lang.submit_secret())
        } else {
            (words.entry, words.submit)
        };
        let clues = if view.given_clues.is_empty() { view.my_clues } else { view.given_clues };
        let limit = spec.limit.filter(|_| !table.is_over());
        Self {
            rules: view.rules,
            board: OwnBoard {
                title: words.board,
                invitation: match view.rules.word_list() {
                    Some(_) => lang.word_invitation(view.rules.length()),
                    None => lang.invitation(view.rules.symbols().kind(), view.rules.length()),
                },
                rows: Board::new(clues, lang),
                lesson: None,
                guesses_left: limit.map(|limit| GuessesLeft::new(limit, view, lang)),
            },
            entry: CodeEntry { length: view.rules.length(), is_secret: view.must_hide, label, submit_label },
            memo: MemoPad::new(view.rules, memo, clues, lang),
            coach,
            ending: EndingCard::new(spec, seating.number, view, lang),
            particulars,
            game: GameStatus::new(seating, view.my_move, message, lang),
        }
    }

    /// Puts the latest reply into words, while the game goes on.
    pub fn teach(&mut self, lang: Lang) {
        // In a duel on one screen, the latest reply is that of the side which is not to move.
        let waiting = self.particulars.sides().iter().find(|side| !side.is_to_move);
        let rows = waiting.map_or(&self.board.rows, |side| &side.rows);
        let latest = rows.clues.last().filter(|_| !self.game.over);
        let whose = waiting.map_or(String::new(), |side| format!("{}: ", side.name));
        self.board.lesson = latest.map(|clue| whose + &lang.meaning(clue));
    }

    /// The route to the game's review, once it has one.
    pub fn review(&self) -> Option<&Route> {
        self.ending.as_ref()?.review.as_ref()
    }
}

impl GuessesLeft {
    fn new(limit: Limit, view: &CodesView<'_>, lang: Lang) -> Self {
        let left = limit.guesses() - view.my_clues.len();
        let is_last = left == 1;
        Self { text: if is_last { lang.last_guess(limit) } else { lang.guesses_left(left, limit) }, is_last }
    }
}

/// What is happening now. `None` if the game simply waits for the player's code.
fn message(table: &Table, view: &CodesView<'_>, lang: Lang) -> Option<String> {
    let spec = table.spec();
    if view.ending.is_some() {
        Some(String::new())
    } else if view.must_hide {
        Some(lang.choose_secret().into())
    } else if spec.opponent.is_some() && spec.is_in_a_room() {
        Some(message_against_a_friend(view, lang))
    } else {
        (table.hints_this_turn() > 0 || !view.my_move).then(|| lang.thinking().into())
    }
}

fn message_against_a_friend(view: &CodesView<'_>, lang: Lang) -> String {
    if view.my_move && view.rules.is_won(view.their_clues) {
        lang.last_chance()
    } else if view.my_move {
        lang.your_move()
    } else if view.rules.is_won(view.my_clues) {
        lang.their_last_chance()
    } else if view.they_must_hide {
        lang.waiting_for_secret()
    } else {
        lang.waiting_for_guess()
    }
}
