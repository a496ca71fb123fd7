//! Whether an answer to a drill is right, and what shows that it is not.

use super::screen::{ReplyColumn, ReplyTable};
use crate::rules::baseball::{Clue, Code, Rules};
use crate::solver::{Drill, Fact, Question};
use crate::text::Lang;

/// What is wrong with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// This secret agrees with the drill, and not with the mark.
    Refuted(Fact, Code),
    /// So many facts have yet to be marked.
    Incomplete(usize),
    WrongChoice(Code),
}

/// `None` for a right answer. `marks` are what the memo says.
pub fn judge(drill: &Drill, marks: &[Fact], choice: Option<Code>) -> Option<Slip> {
    let step = match &drill.question {
        Question::Mark(step) => step,
        Question::Secret { choices, answer } | Question::Split { choices, answer } => {
            return match choice {
                Some(choice) if choice == *answer => None,
                Some(choice) if choices.contains(&choice) => Some(Slip::WrongChoice(choice)),
                _ => Some(Slip::Incomplete(1)),
            };
        }
    };
    let refuted = |&mark: &Fact| {
        Some(Slip::Refuted(mark, *drill.secrets.iter().find(|secret| !mark.is_true_of(secret))?))
    };
    let unmarked = step.facts.iter().filter(|&&fact| !is_marked(fact, marks)).count();
    marks.iter().find_map(refuted).or((unmarked > 0).then_some(Slip::Incomplete(unmarked)))
}

/// A symbol that is crossed out in every place has been marked as out.
fn is_marked(fact: Fact, marks: &[Fact]) -> bool {
    let is_barred =
        |symbol| (0..Rules::default().length()).all(|place| marks.contains(&Fact::NotAt { place, symbol }));
    fact.is_among(marks) || matches!(fact, Fact::Out(symbol) if is_barred(symbol))
}

impl Slip {
    pub fn words(self, drill: &Drill, lang: Lang) -> String {
        match (self, &drill.question) {
            (Self::Refuted(mark, secret), _) => {
                let is_possible = drill.secrets.iter().any(|secret| mark.is_true_of(secret));
                lang.refuted_by(mark, is_possible, &secret)
            }
            (Self::Incomplete(count), _) => format!("{} {}", lang.more_to_find(count), lang.how_to_mark()),
            (Self::WrongChoice(_), Question::Split { .. }) => lang.wrong_choice(),
            (Self::WrongChoice(secret), _) => {
                format!("{} {}", lang.wrong_choice(), lang.would_not_fit(secret, drill.clues[0]))
            }
        }
    }
}

/// Why the right choice is right, after why a `wrong` guess does not split. A drill that is marked has its step instead.
pub fn reply_tables(drill: &Drill, wrong: Option<Code>, lang: Lang) -> Vec<ReplyTable> {
    match &drill.question {
        Question::Mark(_) => Vec::new(),
        Question::Secret { choices, answer } => {
            let is_lit = |secret: &Code| secret == answer;
            vec![reply_table(drill.clues[0].guess, choices, is_lit, lang.could_be_the_secret(answer), lang)]
        }
        Question::Split { answer, .. } => {
            let table = |guess, verdict| {
                let has_a_twin = |secret: &Code| {
                    drill.secrets.iter().any(|other| other != secret && Clue::of(secret, guess).fits(other))
                };
                reply_table(guess, &drill.secrets, has_a_twin, verdict, lang)
            };
            let poor = wrong.map(|guess| table(guess, lang.cannot_tell_apart()));
            poor.into_iter().chain([table(*answer, lang.tells_all_apart())]).collect()
        }
    }
}

fn reply_table(
    guess: Code,
    secrets: &[Code],
    is_lit: impl Fn(&Code) -> bool,
    verdict: String,
    lang: Lang,
) -> ReplyTable {
    let column = |secret: &Code| ReplyColumn {
        secret: *secret,
        reply: lang.short_reply(Clue::of(secret, guess).score),
        is_lit: is_lit(secret),
    };
    ReplyTable { caption: lang.replies_to(&guess), columns: secrets.iter().map(column).collect(), verdict }
}
