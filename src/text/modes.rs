//! The words in which the modes differ. A mode that is not named here gets those of baseball.

use super::Lang;
use crate::opponent::Habit;
use crate::play::records::{Tally, WinCount};
use crate::play::{CodesView, Ending, GameKind, GameSpec, Outcome, Side, Summary};
use crate::rules::baseball::Kind;
use crate::rules::seat::Seat;

/// What a screen of codes calls its parts.
pub struct CodesWords {
    pub board: &'static str,
    pub entry: &'static str,
    pub submit: &'static str,
    /// What is said while the game waits for the player.
    pub prompt: String,
}

impl Lang {
    pub fn game_kind(self, kind: GameKind) -> &'static str {
        match kind {
            GameKind::Baseball => self.baseball(),
            GameKind::Daily => self.daily(),
            GameKind::Challenge => self.challenge(),
            GameKind::Race => self.race(),
            GameKind::Puzzle => self.puzzle(),
            GameKind::Duel => self.duel(),
            GameKind::Hidden => self.hide_and_guess(),
            GameKind::Mukjjippa => self.mukjjippa(),
        }
    }

    pub fn baseball_of(self, kind: Kind) -> &'static str {
        match kind {
            Kind::Digits => self.number_baseball(),
            Kind::Letters => self.alphabet_baseball(),
        }
    }

    /// A game's name. Baseball is named for its digits or letters, as in the dialogue.
    pub fn game_name(self, spec: GameSpec) -> &'static str {
        match (spec.kind, spec.rules) {
            (GameKind::Baseball, Some(rules)) => self.baseball_of(rules.symbols().kind()),
            (GameKind::Duel, _) if spec.is_on_one_screen() => self.versus(),
            (kind, _) => self.game_kind(kind),
        }
    }

    /// A game's date or rules, and its level. In muk-jji-ppa a level is a character.
    pub fn spec_details(self, spec: GameSpec) -> String {
        if let (None, Some(level)) = (spec.rules, spec.computers_level()) {
            return self.character_name(level).into();
        }
        let rules = spec.rules.map(|rules| self.rules_with_limit(rules, spec.limit));
        let date_or_rules = spec.date.map(|date| date.to_string()).or(rules);
        let level = spec.difficulty().map(|level| self.level(level).to_owned());
        date_or_rules.into_iter().chain(level).collect::<Vec<_>>().join(", ")
    }

    /// A game's name with its details and its match, for a list.
    pub fn spec_name(self, spec: GameSpec) -> String {
        let mut details = vec![self.spec_details(spec)];
        details.extend(spec.best_of.map(|best_of| self.match_name(Some(best_of))));
        details.retain(|detail| !detail.is_empty());
        match details.join(", ").as_str() {
            "" => self.game_name(spec).into(),
            details => format!("{} ({details})", self.game_name(spec)),
        }
    }

    /// The details in a game's header. A daily has its rules as well, and muk-jji-ppa its character and its match.
    pub fn game_details(self, spec: GameSpec) -> String {
        match (spec.date, spec.rules, spec.computers_level()) {
            (Some(date), Some(rules), _) => format!("{date}, {}", self.rules_in_words(rules)),
            (_, None, Some(_)) if spec.best_of.is_some() => {
                format!("{}, {}", self.spec_details(spec), self.match_name(spec.best_of))
            }
            _ => self.spec_details(spec),
        }
    }

    /// How to play, a paragraph to a line.
    pub fn rules_of(self, spec: GameSpec) -> String {
        let replies = self.how_replies_work(spec.rules.unwrap_or_default());
        let rules = match spec.kind {
            GameKind::Race => return self.race_rules(&replies),
            GameKind::Puzzle => self.puzzle_rules(&replies),
            GameKind::Duel => self.duel_rules(&replies),
            GameKind::Hidden => self.hidden_rules(&replies),
            GameKind::Mukjjippa => self.mukjjippa_rules(),
            _ => self.baseball_rules(&replies),
        };
        let giving_up = if spec.rules.is_some() { self.give_up() } else { self.resign() };
        if spec.is_in_a_room() { self.with_ways_out(&rules, giving_up) } else { rules }
    }

    /// An unfinished game's name, with the guesses that tell it from another under the same rules.
    pub fn game_so_far(self, game: &Summary) -> String {
        let name = self.spec_name(game.spec);
        match game.turns {
            turns @ 1.. if game.spec.rules.is_some() => {
                self.pick(format!("{name} · {}회", turns + 1), format!("{name} · turn {}", turns + 1))
            }
            _ => name,
        }
    }

    /// What taking a first hint costs, in a game that is compared with other people's.
    pub fn cost_of_a_hint(self, kind: GameKind) -> Option<String> {
        match kind {
            GameKind::Challenge => Some(self.hint_costs_rank()),
            GameKind::Daily => Some(self.hint_shows_in_result()),
            _ => None,
        }
    }

    /// A puzzle says how many `given_clues` it has, since a small screen may not show them all.
    pub fn codes_words(self, kind: GameKind, given_clues: usize) -> CodesWords {
        match kind {
            GameKind::Puzzle => CodesWords {
                board: self.clues(),
                entry: self.your_answer(),
                submit: self.submit_answer(),
                prompt: self.one_answer(given_clues),
            },
            _ => CodesWords {
                board: self.scoreboard(),
                entry: self.your_guess(),
                submit: self.submit(),
                prompt: String::new(),
            },
        }
    }

    /// How a game of codes has ended, in a few words.
    pub fn codes_headline(self, spec: GameSpec, ending: Ending<Side>, view: &CodesView<'_>) -> String {
        let is_played_out = view.rules.is_won(view.my_clues) || view.rules.is_won(view.their_clues);
        match (spec.kind, ending) {
            (_, Ending::GaveUp(Side::Me)) => self.stopped_here(),
            (_, Ending::GaveUp(_) | Ending::CalledOff | Ending::Tied) => self.cut_short(ending),
            (GameKind::Duel, _) if !is_played_out => self.cut_short(ending),
            (GameKind::Duel, Ending::Won(Side::Me)) => self.you_won().into(),
            (GameKind::Duel, Ending::Won(Side::Other)) => self.you_lost().into(),
            (GameKind::Puzzle, Ending::Won(Side::Me)) => self.solved_it(),
            (GameKind::Puzzle, Ending::Won(Side::Other)) => self.not_solved(),
            (_, Ending::Won(Side::Me)) => self.home_run(),
            (_, Ending::Won(Side::Other)) => self.no_guess_left(),
        }
    }

    /// How a saved game came out, for a list.
    pub fn past_outcome(self, game: Summary) -> String {
        let turns = game.turns as usize;
        let outcome = match (game.spec.kind, game.outcome) {
            (GameKind::Mukjjippa, None) => self.pick("승부 전", "Undecided").into(),
            (_, None) => self.pick("진행 중", "Unfinished").into(),
            (_, Some(Outcome::NoResult)) => self.no_result(),
            (GameKind::Duel, Some(outcome)) if game.spec.is_on_one_screen() => {
                self.duel_result(outcome, &Seat::BOTH.map(|seat| self.side_colour(seat).into()))
            }
            (GameKind::Mukjjippa, Some(Outcome::GaveUp)) => self.pick("기권", "Resigned").into(),
            (GameKind::Puzzle, Some(Outcome::Won)) => self.pick("맞힘", "Solved").into(),
            (GameKind::Puzzle, Some(_)) => self.pick("못 맞힘", "Not solved").into(),
            (_, Some(Outcome::GaveUp)) => self.given_up_after(turns),
            (_, Some(outcome)) if game.spec.opponent.is_none() => self.search_outcome(outcome, turns),
            (_, Some(Outcome::Won)) => self.pick("승", "Won").into(),
            (_, Some(Outcome::Lost)) => self.pick("패", "Lost").into(),
            (_, Some(Outcome::Tied)) => self.pick("무승부", "Tied").into(),
        };
        let is_practice = game.practice && !game.spec.is_on_one_screen();
        let notes =
            [Some(outcome), game.helped.then(|| self.with_help()), is_practice.then(|| self.practice())];
        notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// A name and its figures, for each kind of game and each level that has been played.
    pub fn totals(self, tally: &Tally, streak: usize) -> Vec<[String; 2]> {
        let row = |(&(kind, level), &count): (_, &WinCount)| {
            let name = self.game_kind(kind);
            let name = match (kind, level) {
                (_, Some(level)) => format!("{name} ({})", self.level(level)),
                (GameKind::Duel | GameKind::Mukjjippa, None) => {
                    format!("{name} ({})", self.pick("친구", "friends"))
                }
                (_, None) => name.into(),
            };
            let figures = match kind {
                // A round of a race is won by finding the secret, in whatever place.
                GameKind::Race => self.finds_of(count),
                GameKind::Daily if streak > 0 => format!("{}, {}", self.wins_of(count), self.streak(streak)),
                _ => self.wins_of(count),
            };
            [name, figures]
        };
        tally.counts.iter().map(row).collect()
    }

    /// The player's habit in muk-jji-ppa, or that there is none. `None` if they have not played it.
    pub fn habit_or_none(self, tally: &Tally, habit: Option<Habit>) -> Option<String> {
        let has_played = tally.count(GameKind::Mukjjippa).played > 0;
        has_played.then(|| habit.map_or_else(|| self.no_habit(), |habit| self.habit(habit)))
    }
}
