//! Hints, and the coach's count of the secrets left.

use serde::Serialize;

use super::miscount::Miscount;
use crate::play::memo::Memo;
use crate::play::{CodesView, Table};
use crate::session::Jobs;
use crate::session::archive::HintedStep;
use crate::session::work::{CountSecrets, FindLead, Reason, Suggest};
use crate::solver::{Fact, Lead, Position, Step};
use crate::text::Lang;
use crate::text::reasons::{Source, StepWords};

/// The hints of one turn: which clues to look at, the reasoning, and the best guess.
const HINTS_A_TURN: usize = 3;

/// What the coach adds to a screen.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Coaching {
    pub offers_hint: bool,
    /// What the next hint would cost, to ask about first. Only the first one in a game that others play too costs anything.
    pub hint_cost: Option<String>,
    /// The latest hint of this turn, once it has been worked out.
    pub hint: Option<Hint>,
    /// The game was begun with the coach, who counts the secrets left after each guess.
    #[serde(skip)]
    pub is_counting: bool,
    /// That count in words, once it has been worked out.
    pub secrets_left: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// What it says, for a front end that has one place for it. The best guess comes without its steps.
    pub text: String,
    /// Its one line, where its steps show apart.
    pub headline: String,
    pub steps: Vec<StepWords>,
    /// The rows of the board that it is about, from 0.
    pub rows: Vec<usize>,
    /// The symbols that its steps are about.
    pub symbols: Vec<char>,
    /// The facts of its steps that the memo lacks. [`crate::session::Command::NoteHint`] marks them.
    #[serde(skip)]
    pub unmarked: Vec<Fact>,
    pub offers_marks: bool,
    /// There is a hint with a higher number.
    pub has_next: bool,
}

impl Hint {
    fn plain(text: String, rows: Vec<usize>) -> Self {
        Self { headline: text.clone(), text, rows, ..Self::default() }
    }

    /// Some steps of `game`, with what they come to.
    fn of_steps(steps: &[Step], game: &CoachedGame<'_>, lang: Lang) -> Self {
        let words = lang.steps(game.source(), steps);
        let facts = steps.iter().flat_map(|step| &step.facts);
        let premises = steps.iter().flat_map(|step| &step.premises);
        Self {
            text: Vec::from_iter(
                words.iter().map(|step| format!("[{}] {}", step.technique, step.paragraph())),
            )
            .join(" "),
            headline: steps.last().map(|step| lang.facts(&step.facts)).unwrap_or_default(),
            steps: words,
            rows: Step::clues_of(steps),
            symbols: facts.chain(premises).map(|fact| fact.symbol()).collect(),
            ..Self::default()
        }
    }

    /// The steps of a lead, whose facts can go into the memo.
    fn of_lead(lead: &Lead, game: &CoachedGame<'_>, lang: Lang) -> Self {
        let hint = Self { rows: lead.turns.clone(), ..Self::of_steps(&lead.steps, game, lang) };
        hint.offering(&lead.steps, game)
    }

    /// Offers the facts of `steps` that the memo lacks.
    fn offering(self, steps: &[Step], game: &CoachedGame<'_>) -> Self {
        let beliefs = game.beliefs();
        let facts = steps.iter().flat_map(|step| step.facts.iter().copied());
        let unmarked: Vec<_> = facts.filter(|fact| !fact.is_among(&beliefs)).collect();
        Self { offers_marks: !unmarked.is_empty(), unmarked, ..self }
    }

    /// Where to look, and with `explains` what the marks go against.
    fn of_miscount(miscount: Miscount, explains: bool, view: &CodesView<'_>, lang: Lang) -> Self {
        match (miscount, explains) {
            (Miscount::Turn(turn), false) => Self::plain(lang.where_to_look(&[turn], true), vec![turn]),
            (Miscount::Turn(turn), true) => {
                let meaning = lang.meaning_of_turn(turn, &view.my_clues[turn]);
                Self::plain(lang.marks_do_not_allow(&meaning), vec![turn])
            }
            (Miscount::Secret, false) => Self::plain(lang.count_your_marks(), Vec::new()),
            (Miscount::Secret, true) => {
                let length = lang.length_of_the_secret(view.rules.length());
                Self::plain(lang.marks_do_not_allow(&length), Vec::new())
            }
        }
    }

    /// Adds which of the player's marks it refutes, if any.
    fn against(self, mark: Option<Fact>, lang: Lang) -> Self {
        let Some(symbol) = mark.map(Fact::symbol) else { return self };
        self.reworded(|words| lang.against_a_mark(words, symbol))
    }

    /// Makes it hint `number` out of `hints`.
    fn numbered(self, number: usize, hints: usize, lang: Lang) -> Self {
        Self { has_next: number < hints, ..self.reworded(|words| lang.hint_step(number, hints, words)) }
    }

    /// Changes its text and its headline alike.
    fn reworded(self, reword: impl Fn(&str) -> String) -> Self {
        Self { text: reword(&self.text), headline: reword(&self.headline), ..self }
    }
}

/// What the memo pad said when hints were asked for. A hint stays as it is while the player marks.
#[derive(Default)]
pub struct Coach {
    /// The number of guesses at this turn's first hint, and the marks then.
    marks: Option<(usize, Vec<Fact>)>,
    /// The number of moves when the hint moved on from a wrong mark, and that mark.
    mended: Option<(usize, Fact)>,
    /// A hint has been asked for while there was nothing to say.
    pub was_asked_early: bool,
}

/// A game as the coach sees it.
pub struct CoachedGame<'a> {
    pub table: &'a Table,
    pub view: CodesView<'a>,
    pub memo: &'a Memo,
    pub hinted_step: HintedStep,
}

impl CoachedGame<'_> {
    /// Whether its clues are given, so that a hint is a step of the reasoning and never a guess.
    fn has_given_clues(&self) -> bool {
        !self.view.given_clues.is_empty()
    }

    /// Whether there is no clue yet, so that a hint says nothing and is not recorded. With the coach called, the game
    /// counts as helped anyway, and its hints go on to a guess.
    pub fn is_too_early_for_hints(&self) -> bool {
        !self.has_given_clues() && self.view.my_clues.is_empty() && !self.table.help().was_used()
    }

    /// Before the first clue nothing can be proven, so there is one hint fewer.
    fn hints_a_turn(&self) -> usize {
        HINTS_A_TURN - usize::from(self.view.my_clues.is_empty())
    }

    fn source(&self) -> Source {
        if self.has_given_clues() { Source::Clues } else { Source::Turns }
    }

    /// How many of a puzzle's steps are on show.
    fn steps_shown(&self) -> usize {
        let HintedStep { hints, steps } = self.hinted_step;
        if self.table.is_over() {
            usize::MAX
        } else {
            steps + self.table.hints_this_turn().saturating_sub(hints)
        }
    }

    /// Where a puzzle's new hint comes to, once it has passed over the steps that are marked. `None` without a new hint.
    pub fn next_hinted_step(&self, jobs: &mut Jobs) -> Option<HintedStep> {
        let hints = self.table.hints_this_turn();
        let steps = self.steps(jobs).filter(|_| hints > self.hinted_step.hints && !self.table.is_over())?;
        let beliefs = self.beliefs();
        let is_known = |step: &&Step| step.facts.iter().all(|fact| fact.is_among(&beliefs));
        let passed = steps.iter().skip(self.steps_shown() - 1).take_while(is_known).count();
        Some(HintedStep { hints, steps: self.steps_shown() + passed })
    }

    fn position(&self) -> Position {
        Position::new(self.view.rules, self.view.my_clues)
    }

    fn beliefs(&self) -> Vec<Fact> {
        self.memo.beliefs(self.view.rules)
    }

    fn miscount(&self, marks: &[Fact]) -> Option<Miscount> {
        Miscount::find(self.view.rules, self.view.my_clues, marks)
    }

    /// The steps that follow from its given clues, once they are wanted and have been worked out.
    fn steps(&self, jobs: &mut Jobs) -> Option<Vec<Step>> {
        let is_wanted = self.has_given_clues() && (self.table.hints_this_turn() > 0 || self.table.is_over());
        is_wanted.then(|| jobs.result(&Reason(Position::new(self.view.rules, self.view.given_clues))))?
    }
}

impl Coach {
    /// Whether there is a hint with a higher number. Otherwise asking again is not recorded as more help.
    pub fn has_more(&self, game: &CoachedGame<'_>, jobs: &mut Jobs) -> bool {
        if game.is_too_early_for_hints() {
            false
        } else if game.has_given_clues() {
            game.steps(jobs).is_none_or(|steps| game.steps_shown() < steps.len())
        } else {
            game.table.hints_this_turn() < game.hints_a_turn()
        }
    }

    /// Looks at the memo pad at a turn's first hint, and again once a mark that the hint called wrong has been mended.
    pub fn keep_up(&mut self, game: &CoachedGame<'_>, jobs: &mut Jobs) {
        if game.table.hints_this_turn() == 0 || game.has_given_clues() {
            return;
        }
        let turn = game.view.my_clues.len();
        let is_new_turn = self.marks.as_ref().is_none_or(|(marked_in, _)| *marked_in != turn);
        if !is_new_turn {
            if !self.is_mended(game, jobs) {
                return;
            }
            self.mended = self.wrong_mark(game, jobs).map(|mark| (game.table.moves().len(), mark));
        }
        self.marks = Some((turn, game.beliefs()));
    }

    /// Has the next hint start from the memo pad as it is now.
    pub fn look_again(&mut self) {
        self.marks = None;
    }

    /// Whether the player has mended what the hint called wrong.
    fn is_mended(&self, game: &CoachedGame<'_>, jobs: &mut Jobs) -> bool {
        let beliefs = game.beliefs();
        match self.wrong_mark(game, jobs) {
            Some(mark) => !beliefs.contains(&mark),
            None => self.miscount(game).is_some_and(|miscount| game.miscount(&beliefs) != Some(miscount)),
        }
    }

    /// The mark that the hint calls wrong, if any.
    fn wrong_mark(&self, game: &CoachedGame<'_>, jobs: &mut Jobs) -> Option<Fact> {
        self.lead(game, jobs)?.wrong_mark
    }

    /// Whether the hint on show has moved on from a wrong mark, which has not been put back.
    fn has_moved_on(&self, game: &CoachedGame<'_>) -> bool {
        self.mended
            .is_some_and(|(moves, mark)| moves == game.table.moves().len() && !game.beliefs().contains(&mark))
    }

    /// How the marks that the hint was asked with fail to add up, if they do.
    fn miscount(&self, game: &CoachedGame<'_>) -> Option<Miscount> {
        let (_, marks) = self.marks.as_ref()?;
        game.miscount(marks)
    }

    /// Something to reason from, once it has been worked out.
    fn lead(&self, game: &CoachedGame<'_>, jobs: &mut Jobs) -> Option<Lead> {
        let (_, marks) = self.marks.clone().filter(|_| !game.view.my_clues.is_empty())?;
        jobs.result(&FindLead { position: game.position(), marks })
    }

    /// What the coach has to say, and the steps of a puzzle as far as they are to be shown.
    pub fn advise(&self, game: &CoachedGame<'_>, jobs: &mut Jobs, lang: Lang) -> (Coaching, Vec<StepWords>) {
        let CoachedGame { table, view, .. } = game;
        let steps = game.steps(jobs).unwrap_or_default();
        let shown = &steps[..game.steps_shown().min(steps.len())];
        let hint = match table.hints_this_turn() {
            0 if self.was_asked_early && game.is_too_early_for_hints() && !table.is_over() => {
                Some(Hint::plain(lang.opening_advice(), Vec::new()))
            }
            0 => None,
            _ if game.has_given_clues() => step_as_hint(game, shown, steps.len(), lang),
            _ => self.hint_of_the_turn(game, jobs, lang),
        };
        let is_counting = table.help().coach;
        let has_count = is_counting && !view.my_clues.is_empty() && !table.is_over();
        let count = has_count.then(|| jobs.result(&CountSecrets(game.position()))).flatten();
        let is_next_hint_free =
            table.help().was_used() || table.header().practice || game.is_too_early_for_hints();
        let coaching = Coaching {
            hint_cost: lang.cost_of_a_hint(table.spec().kind).filter(|_| !is_next_hint_free),
            offers_hint: table.spec().mode().takes_hints() && !table.is_over(),
            hint,
            is_counting,
            secrets_left: count.map(|count| lang.secrets_left(count)),
        };
        (coaching, lang.steps(game.source(), shown))
    }

    /// The hint in a game of guesses. `None` until it has been worked out.
    fn hint_of_the_turn(&self, game: &CoachedGame<'_>, jobs: &mut Jobs, lang: Lang) -> Option<Hint> {
        let hints = game.hints_a_turn();
        let number = game.table.hints_this_turn().min(hints);
        let mut hint = if number == hints {
            self.last_hint(game, jobs, lang)?
        } else if let Some((latest, earlier)) = game.view.my_clues.split_last() {
            let lead = self.lead(game, jobs)?;
            let miscount = self.miscount(game).filter(|_| lead.wrong_mark.is_none());
            match (miscount, lead.steps.is_empty(), number) {
                (Some(miscount), ..) => Hint::of_miscount(miscount, number > 1, &game.view, lang),
                (None, false, 1) => {
                    Hint::plain(lang.where_to_look(&lead.turns, lead.wrong_mark.is_some()), lead.turns)
                }
                (None, false, _) => Hint::of_lead(&lead, game, lang).against(lead.wrong_mark, lang),
                (None, true, 1) => {
                    let meaning = lang.meaning_of_turn(earlier.len(), latest);
                    Hint::plain(lang.look_for_a_guess_that_fits(&meaning), vec![earlier.len()])
                }
                (None, true, _) => Hint::plain(lang.still_fitting(lead.count, &lead.examples), Vec::new()),
            }
        } else {
            Hint::plain(lang.opening_advice(), Vec::new())
        };
        if self.has_moved_on(game) {
            hint = hint.reworded(|words| lang.after_mending(words));
        }
        Some(hint.numbered(number, hints, lang))
    }

    /// The best guess. The reasoning stays on show with it, for a player who has hurried past.
    fn last_hint(&self, game: &CoachedGame<'_>, jobs: &mut Jobs, lang: Lang) -> Option<Hint> {
        let best = jobs.result(&Suggest(game.position()));
        // No reasoning can start from marks that fail to add up.
        let lead =
            self.lead(game, jobs).filter(|lead| lead.wrong_mark.is_some() || self.miscount(game).is_none());
        let text = lang.best_guess(best??);
        let reasoning = lead.as_ref().map(|lead| Hint::of_lead(lead, game, lang)).unwrap_or_default();
        let hint = Hint { headline: text.clone(), text, ..reasoning };
        Some(hint.against(lead.and_then(|lead| lead.wrong_mark), lang))
    }
}

/// The last of the `shown` steps of a puzzle, out of `steps` in all.
fn step_as_hint(game: &CoachedGame<'_>, shown: &[Step], steps: usize, lang: Lang) -> Option<Hint> {
    let hint = Hint::of_steps(std::slice::from_ref(shown.last()?), game, lang);
    let proven: Vec<_> = shown.iter().flat_map(|step| step.facts.clone()).collect();
    let wrong_mark =
        game.beliefs().into_iter().find(|mark| mark.negation().follows_from(&proven, game.view.rules));
    Some(hint.offering(shown, game).against(wrong_mark, lang).numbered(shown.len(), steps, lang))
}
