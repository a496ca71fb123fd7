//! A game of codes outside a room: against the computer, or between people at one screen.

use super::coach::{Coach, CoachedGame};
use super::{CodesScreen, HistogramColumn, Particulars, Surroundings, histogram, memo, newcomer, one_screen};
use crate::input;
use crate::play::computer::Rival;
use crate::play::modes::SecretSource;
use crate::play::room::Dealer;
use crate::play::standings::Challenge;
use crate::play::{Action, COMPUTER, GameSpec, PLAYER};
use crate::session::challenge::saved::note_as_recent;
use crate::session::daily::{self, Calendar};
use crate::session::game::{LiveGame, Seating, moves};
use crate::session::{
    Activity, Command, Context, Jobs, Missing, NewGame, Next, Play, Purpose, Refusal, Route, Screen, Ticket,
    setup,
};
use crate::text::Lang;

pub struct CodesGame {
    game: LiveGame,
    coach: Coach,
    surroundings: Surroundings,
    /// For a game that has just been begun from a review, the number of guesses that it kept.
    retried_after: Option<usize>,
    /// The player has yet to win a game, so each reply is put into words.
    is_newcomer: bool,
    /// The game is the daily of an earlier day.
    is_of_the_past: bool,
    /// The ending of a search that was made alone has an afterword and a histogram, in a front end that shows them.
    has_full_ending: bool,
    histogram: Vec<HistogramColumn>,
}

impl CodesGame {
    /// Begins a game whose secret needs no job. A daily that has been begun goes on instead.
    pub fn begin(
        NewGame { spec, secret, coach, .. }: NewGame,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        let mut game = match daily::begun_game(spec, context)? {
            Some(begun) => begun,
            None if spec.is_on_one_screen() => one_screen::begin(spec, context)?,
            None => {
                let source = spec.mode().secret_source(spec);
                let is_practice = source == SecretSource::Drawn && secret.is_some();
                let mut game = LiveGame::prepare(spec, is_practice, context)?;
                let secret = match (source, secret, spec.rules) {
                    (SecretSource::Fixed(secret), ..) | (_, Some(secret), _) => secret,
                    (SecretSource::Drawn, None, Some(rules)) => context.secret(rules),
                    _ => return Err(Refusal::OutOfPlace),
                };
                game.lay(COMPUTER, Action::Hide(secret))?;
                game.start(context)?
            }
        };
        if coach {
            game.call_coach(context)?;
        }
        Self::new(game, context)
    }

    pub fn new(game: LiveGame, context: &mut Context) -> Result<Self, Refusal> {
        let surroundings = Surroundings { address: context.page_address(), ..Surroundings::default() };
        let is_newcomer = context.options.shows_whole_screens && newcomer::is_newcomer(context.archive())?;
        let spec = game.table().spec();
        let is_plain_search = spec.opponent.is_none() && spec.mode().has_review();
        let mut codes = Self {
            game,
            coach: Coach::default(),
            surroundings,
            retried_after: None,
            is_newcomer,
            is_of_the_past: false,
            has_full_ending: is_plain_search && context.options.shows_whole_screens,
            histogram: Vec::new(),
        };
        codes.look_up_records(context)?;
        Ok(codes)
    }

    /// A game from a review. Until its next guess, it says that the secret is a new one.
    pub fn retried(game: LiveGame, context: &mut Context) -> Result<Self, Refusal> {
        let retried_after = Some(game.table().view(PLAYER).turns());
        Ok(Self { retried_after, ..Self::new(game, context)? })
    }

    fn play(&mut self, ticket: Ticket, play: &Play, context: &mut Context) -> Result<(), Refusal> {
        let has_more_hints = coached(&self.game).is_some_and(|game| self.coach.has_more(&game, context.jobs));
        self.coach.was_asked_early |= matches!(play, Play::Hint);
        self.game.change(context, |table, _, context| {
            if one_screen::hider(table).is_some() {
                return one_screen::hide(table, ticket, play, context);
            }
            let seat = table.seat_at_the_screen();
            match moves::action_for(table, seat, ticket.turn, play, context.options)? {
                Some(Action::Hint) if !has_more_hints => Ok(()),
                // A duel that is given up before it has a secret was never played.
                Some(Action::GiveUp) if table.codes(PLAYER).is_some_and(|view| view.must_hide) => {
                    table.act(PLAYER, Action::GiveUp)?;
                    table.make_practice();
                    Ok(())
                }
                Some(action) => Ok(table.act(seat, action)?),
                None => Ok(()),
            }
        })?;
        if matches!(play, Play::Hint) && !has_more_hints {
            self.coach.look_again();
        }
        self.look_up_records(context)
    }

    /// Has the computer guess in a duel, once its job is done.
    fn guess_for_computer(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let Some(guess) = self.rival().and_then(|rival| context.jobs.take(&rival)) else { return Ok(()) };
        let thought_about = self.game.table().moves().len();
        self.game.change(context, |table, _, _| {
            // Another tab may have got there first.
            if table.moves().len() == thought_about {
                table.act(COMPUTER, Action::Guess(guess))?;
            }
            Ok(())
        })?;
        // That tab may have gone on to the computer's next turn.
        self.guess_for_computer(context)
    }

    fn rival(&self) -> Option<Rival> {
        let table = self.game.table();
        Rival::to_guess(table.spec().computers_level()?, &table.codes(COMPUTER)?)
    }

    /// Looks up how the game stands among the player's others.
    fn look_up_records(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let table = self.game.table();
        let date = table.spec().date;
        self.is_of_the_past = date.is_some_and(|date| date < context.today());
        if !table.is_over() {
            return Ok(());
        }
        if let Some(date) = date {
            self.surroundings.streak = daily::streak(context.archive(), date)?;
        }
        if self.has_full_ending {
            let now = context.platform.now();
            self.surroundings.calendar = date.map(|_| Calendar::load(context.archive(), now)).transpose()?;
            self.histogram = histogram::load(context.archive(), table)?;
        }
        Ok(())
    }

    /// Marks the facts of the hint that is on show.
    fn note_hint(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let Some(game) = coached(&self.game) else { return Ok(()) };
        let rules = game.view.rules;
        let (coaching, _) = self.coach.advise(&game, context.jobs, context.lang);
        self.game.change(context, |_, notes, _| {
            for &fact in coaching.hint.iter().flat_map(|hint| &hint.unmarked) {
                notes.memo.note(rules, fact);
            }
            Ok(())
        })
    }

    fn note_as_challenge(&self, context: &mut Context) -> Result<(), Refusal> {
        let table = self.game.table();
        let challenge = Challenge::of(table).filter(|_| table.is_over()).ok_or(Refusal::OutOfPlace)?;
        context.atomically(|context| Ok(note_as_recent(context.archive(), challenge)?))
    }
}

impl Activity for CodesGame {
    fn route(&self) -> Option<Route> {
        Some(Route::Game { game: self.game.number()? })
    }

    fn screen(&self, jobs: &mut Jobs, lang: Lang) -> Screen {
        let Some(game) = coached(&self.game) else { return Missing::Game.screen(lang) };
        let seating = Seating::alone(game.table, self.game.number(), lang);
        let (coaching, reasoning) = self.coach.advise(&game, jobs, lang);
        let is_on_one_screen = game.table.spec().is_on_one_screen();
        let particulars = match is_on_one_screen {
            true => one_screen::particulars(game.table, self.game.notes(), lang),
            false => Particulars::new(game.table, &game.view, reasoning, &self.surroundings, lang),
        };
        let mut screen = CodesScreen::new(seating, &game.view, game.memo, coaching, particulars, lang);
        if is_on_one_screen {
            one_screen::reword(&mut screen, game.table, self.game.notes(), lang);
        }
        let is_just_retried = self.retried_after == Some(game.view.my_clues.len());
        if is_just_retried && screen.game.message.is_empty() && !screen.game.over {
            screen.game.message = lang.retry_has_a_new_secret();
        }
        if self.is_of_the_past {
            screen.game.title = lang.earlier_puzzle();
        }
        if self.is_newcomer {
            screen.teach(lang);
        }
        if let Some(ending) = screen.ending.as_mut().filter(|_| self.has_full_ending) {
            ending.histogram = self.histogram.clone();
            ending.add_afterword(&game.view, jobs, lang);
        }
        Screen::Codes(Box::new(screen))
    }

    fn handle(&mut self, command: &Command, context: &mut Context) -> Result<Next, Refusal> {
        let spec = self.game.table().spec();
        match command {
            Command::Move { ticket, play } if ticket.is_for(self.game.number()) => {
                self.play(*ticket, play, context)?;
            }
            Command::Mark { .. } | Command::SetMark { .. } => {
                self.game.change(context, |table, notes, _| {
                    memo::mark(notes.memo_mut(table.seat_at_the_screen()), spec.rules, command)
                })?;
            }
            Command::Again { ticket } if self.game.offers_again(*ticket) => {
                if spec.is_on_one_screen() {
                    return Ok(Next::switch(Self::new(one_screen::rematch(&self.game, context)?, context)?));
                }
                return Ok(Next::Begin(NewGame::plain(spec)));
            }
            Command::AgainAt { ticket, level } if self.game.offers_again(*ticket) && spec.level.is_some() => {
                let next = GameSpec { level: Some(*level), ..spec };
                context.atomically(|context| {
                    Ok(setup::remember(context.archive(), Purpose::Puzzle, &[next])?)
                })?;
                return Ok(Next::Begin(NewGame::plain(next)));
            }
            Command::NoteHint => self.note_hint(context)?,
            Command::SendChallenge => self.note_as_challenge(context)?,
            Command::Sign { nickname } if spec.is_on_one_screen() => {
                self.game
                    .change(context, |table, notes, _| one_screen::name_the_hider(table, notes, nickname))?;
            }
            Command::Sign { nickname } => self.surroundings.nickname = input::nickname(nickname)?,
            _ => return Next::after_stray(command),
        }
        Ok(Next::Stay)
    }

    fn advance(&mut self, context: &mut Context) -> Result<Next, Refusal> {
        self.guess_for_computer(context)?;
        let Some(game) = coached(&self.game) else { return Ok(Next::Stay) };
        self.coach.keep_up(&game, context.jobs);
        if let Some(step) = game.next_hinted_step(context.jobs) {
            self.game.change(context, |_, notes, _| {
                notes.hinted_step = Some(step);
                Ok(())
            })?;
        }
        Ok(Next::Stay)
    }

    fn refresh(&mut self, context: &mut Context) -> Result<Next, Refusal> {
        self.game.catch_up(context)?;
        self.surroundings.address = context.page_address();
        self.look_up_records(context)?;
        Ok(Next::Stay)
    }
}

fn coached(game: &LiveGame) -> Option<CoachedGame<'_>> {
    let table = game.table();
    let seat = table.seat_at_the_screen();
    Some(CoachedGame {
        table,
        view: table.codes(seat)?,
        memo: game.notes().memo_of(seat),
        hinted_step: game.notes().hinted_step.unwrap_or_default(),
    })
}
