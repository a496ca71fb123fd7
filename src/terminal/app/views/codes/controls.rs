//! The keys of a game with guesses: its field, its memo pad and its buttons.

use std::collections::VecDeque;

use unicode_width::UnicodeWidthChar;

use crate::input::{self, InputError};
use crate::rules::baseball::CodeError;
use crate::session::codes::{CodesScreen, Particulars};
use crate::session::{Command, Play, Refusal};
use crate::terminal::app::key::Key;
use crate::terminal::app::views::roles::{Controls, Intent};
use crate::terminal::app::widgets::buttons::{Button, Buttons, Pressed};
use crate::terminal::app::widgets::memo::Cursor;
use crate::terminal::report::reasoning;
use crate::text::Lang;
use crate::text::reasons::StepWords;

/// Room to see a mistake in the longest code, and no more.
const LONGEST_ENTRY: usize = 30;

/// What is asked about once before it is done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    GivingUp,
    CostlyHint,
    RepeatedGuess,
}

pub struct CodesPane {
    pub(super) screen: Box<CodesScreen>,
    pub(super) typed: String,
    /// Guesses entered while the computer was thinking. Each goes in once it has moved.
    pub(super) queued: VecDeque<String>,
    /// Why the last entry was refused. The next key clears it.
    pub(super) error: Option<InputError>,
    /// Whether the words near a refused secret have been asked for. The next key hides them again.
    pub(super) shows_near_words: bool,
    /// The name of the side behind the cover, while that is being typed.
    pub(super) name: Option<String>,
    pub(super) is_in_memo: bool,
    pub(super) memo_cursor: Cursor,
    pub(super) buttons: Buttons,
    /// What the next key carries out if it is Enter.
    pub(super) question: Option<Question>,
    /// How many of the latest guesses are scrolled out of sight.
    pub(super) scroll: usize,
    /// The first row that a new hint is about, until it has been scrolled into sight.
    pub(super) row_to_show: Option<usize>,
}

impl CodesPane {
    pub fn new(screen: Box<CodesScreen>) -> Self {
        Self {
            buttons: Buttons { focused: screen.game.over.then_some(0) },
            screen,
            typed: String::new(),
            queued: VecDeque::new(),
            error: None,
            shows_near_words: false,
            name: None,
            is_in_memo: false,
            memo_cursor: Cursor::default(),
            question: None,
            scroll: 0,
            row_to_show: None,
        }
    }

    pub fn show(&mut self, screen: Box<CodesScreen>) {
        let has_ended_or_begun = screen.game.over != self.screen.game.over;
        if has_ended_or_begun {
            *self = Self::new(screen);
            return;
        }
        if screen.game.ticket != self.screen.game.ticket {
            self.scroll = 0;
        }
        let hint_of = |screen: &CodesScreen| screen.coach.hint.as_ref().map(|hint| hint.text.clone());
        if hint_of(&screen) != hint_of(&self.screen) {
            self.row_to_show = screen.coach.hint.as_ref().and_then(|hint| hint.rows.iter().copied().min());
        }
        let row_before = self.button_row();
        self.screen = screen;
        self.buttons.follow(&row_before, &self.button_row());
        if self.screen.game.over {
            self.buttons.focused.get_or_insert(0);
        }
    }

    /// A puzzle's steps so far, or else those of the hint.
    fn steps(&self) -> &[StepWords] {
        match (self.screen.particulars.reasoning(), &self.screen.coach.hint) {
            ([], Some(hint)) => &hint.steps,
            (steps, _) => steps,
        }
    }

    pub(super) fn button_row(&self) -> Vec<Button> {
        let screen = &self.screen;
        let cover = screen.particulars.cover();
        let has_hint_steps = screen.coach.hint.as_ref().is_some_and(|hint| !hint.steps.is_empty());
        let buttons = [
            (Button::Draw, cover.is_some()),
            (Button::Name, cover.is_some_and(|cover| cover.name.is_some())),
            (Button::Hint, screen.coach.offers_hint),
            (Button::NoteHint, screen.coach.hint.as_ref().is_some_and(|hint| hint.offers_marks)),
            (Button::GiveUp, !screen.game.over && cover.is_none()),
            (Button::Review, screen.review().is_some()),
            (Button::Reasoning, !self.steps().is_empty()),
            (Button::Share, screen.particulars.result_to_share().is_some()),
            (Button::Again, screen.game.offers_again),
            // The row has no room for it beside a hint's buttons.
            (Button::Rules, screen.game.setup.is_some() && !has_hint_steps),
            (Button::Help, !screen.game.over),
            (Button::Home, true),
        ];
        let mut row = Vec::new();
        for (button, _) in buttons.into_iter().filter(|&(_, is_offered)| is_offered) {
            row.push(button);
            if let (Button::Again, Particulars::Puzzle { other_levels, .. }) = (button, &screen.particulars) {
                row.extend(other_levels.iter().map(|&(level, _)| Button::AgainAt(level)));
            }
        }
        row
    }

    /// Only the buttons are left, so the focus stays on them.
    fn press_after_the_end(&mut self, key: Key, lang: Lang) -> Intent {
        let row = self.button_row();
        let focused = self.buttons.focused.unwrap_or(0);
        match key {
            Key::Enter => self.push(row[focused], lang),
            Key::Esc => Intent::Back,
            _ => {
                self.buttons.focused = Some(key.step(focused, row.len()));
                Intent::Nothing
            }
        }
    }

    fn press_in_name(&mut self, mut name: String, key: Key) -> Intent {
        match key {
            Key::Enter => return Intent::Send(Command::Sign { nickname: name }),
            Key::Esc => return Intent::Nothing,
            Key::Backspace => drop(name.pop()),
            Key::Char(typed) if name.chars().count() < LONGEST_ENTRY => name.push(typed),
            _ => {}
        }
        self.name = Some(name);
        Intent::Nothing
    }

    fn press_in_memo(&mut self, key: Key) -> Intent {
        if matches!(key, Key::Esc | Key::BackTab | Key::Tab) {
            self.is_in_memo = false;
            self.buttons.focused = (key == Key::Tab).then_some(0);
            return Intent::Nothing;
        }
        let kind = self.screen.rules.symbols().kind();
        let spell = |typed: char| input::spell(&typed.to_string(), kind).symbols;
        self.memo_cursor.press(key, &self.screen.memo, spell).map_or(Intent::Nothing, Intent::Send)
    }

    /// Opens the reasoning in full, if there is any.
    fn read_reasoning(&self, lang: Lang) -> Intent {
        match self.steps() {
            [] => Intent::Nothing,
            steps => Intent::Read { title: lang.reasoning(), text: reasoning::numbered(steps).join("\n") },
        }
    }

    /// With nothing typed, Enter is no guess, since the complaint about an empty one would take the hint's place.
    fn enter_is_for_the_hint(&self) -> bool {
        self.typed.is_empty() && self.screen.coach.hint.is_some()
    }

    pub(super) fn enter_opens_reasoning(&self) -> bool {
        self.enter_is_for_the_hint() && !self.steps().is_empty()
    }

    fn press_in_field(&mut self, key: Key, lang: Lang) -> Intent {
        match key {
            Key::Enter if self.enter_is_for_the_hint() => return self.read_reasoning(lang),
            Key::Enter if self.was_guessed_before() => self.question = Some(Question::RepeatedGuess),
            Key::Enter => return self.submit(),
            Key::Esc => return Intent::Back,
            Key::Backspace if self.typed.is_empty() => {
                self.typed = self.queued.pop_back().unwrap_or_default()
            }
            Key::Backspace => drop(self.typed.pop()),
            Key::Char(typed) => match self.spell(typed).as_str() {
                "?" if self.screen.coach.offers_hint => return self.push(Button::Hint, lang),
                "!" if self.button_row().contains(&Button::GiveUp) => return self.push(Button::GiveUp, lang),
                _ => self.append(typed),
            },
            _ => {}
        }
        Intent::Nothing
    }

    /// The symbols that one character stands for. A Hangul syllable is several keys.
    fn spell(&self, typed: char) -> String {
        input::spell(&typed.to_string(), self.screen.rules.symbols().kind()).symbols
    }

    /// What spells no symbol is kept as it was typed, if it can be seen, so that the fault can name it.
    fn append(&mut self, typed: char) {
        if self.typed.chars().count() >= LONGEST_ENTRY {
            return;
        }
        let symbols = self.spell(typed);
        if symbols.bytes().all(|byte| byte.is_ascii_graphic()) {
            self.typed += &symbols;
        } else if typed.width().is_some_and(|width| width > 0) {
            self.typed.push(typed);
        }
    }

    /// Whether a secret was just refused behind the cover as an unlisted word.
    fn has_near_words(&self) -> bool {
        let is_unlisted = matches!(self.error, Some(InputError::Code(CodeError::Unlisted { .. })));
        is_unlisted && self.screen.particulars.cover().is_some()
    }

    fn was_guessed_before(&self) -> bool {
        self.screen.board.rows.clues.iter().any(|clue| clue.guess.to_string() == self.typed)
    }

    fn submit(&mut self) -> Intent {
        let text = std::mem::take(&mut self.typed);
        if self.screen.game.my_move {
            return Intent::play(&self.screen.game, Play::Code { text });
        }
        if !text.is_empty() {
            self.queued.push_back(text);
        }
        Intent::Nothing
    }

    fn push(&mut self, button: Button, lang: Lang) -> Intent {
        let screen = &self.screen;
        match (button, screen.review(), screen.particulars.result_to_share()) {
            (Button::NoteHint, ..) => {
                self.buttons.focused = None;
                Intent::Send(Command::NoteHint)
            }
            (Button::Draw, ..) => {
                self.buttons.focused = None;
                self.typed.clear();
                Intent::play(&screen.game, Play::Draw)
            }
            (Button::Name, ..) => {
                self.buttons.focused = None;
                self.name = screen.particulars.cover().and_then(|cover| cover.name.clone());
                Intent::Nothing
            }
            (Button::Hint, ..) if screen.coach.hint_cost.is_some() => {
                self.buttons.focused = None;
                self.question = Some(Question::CostlyHint);
                Intent::Nothing
            }
            (Button::Hint, ..) => {
                self.buttons.focused = None;
                Intent::play(&screen.game, Play::Hint)
            }
            (Button::GiveUp, ..) => {
                self.buttons.focused = self.button_row().iter().position(|&other| other == button);
                self.question = Some(Question::GivingUp);
                Intent::Nothing
            }
            (Button::Review, Some(review), _) => Intent::Open(review.clone()),
            (Button::Share, _, Some(share)) => Intent::Read {
                title: lang.share_result(),
                text: format!("{}\n\n{}", lang.select_to_copy(), share.text),
            },
            (Button::Reasoning, ..) => self.read_reasoning(lang),
            (Button::Again, ..) => Intent::again(&screen.game),
            (Button::AgainAt(level), ..) => {
                Intent::Send(Command::AgainAt { ticket: screen.game.ticket, level })
            }
            (Button::Rules, ..) => Intent::change_rules(screen.game.setup.as_ref()),
            (Button::Help, ..) => Intent::help(&screen.game.help, lang),
            _ => Intent::Home,
        }
    }
}

impl Controls for CodesPane {
    fn press(&mut self, key: Key, lang: Lang) -> Intent {
        self.shows_near_words = key.types('?') && self.has_near_words();
        if self.shows_near_words {
            return Intent::Nothing;
        }
        self.error = None;
        match self.question.take().filter(|_| key == Key::Enter) {
            Some(Question::GivingUp) => return Intent::play(&self.screen.game, Play::GiveUp),
            Some(Question::CostlyHint) => return Intent::play(&self.screen.game, Play::Hint),
            Some(Question::RepeatedGuess) => return self.submit(),
            None => {}
        }
        if let Some(name) = self.name.take() {
            return self.press_in_name(name, key);
        }
        if self.is_in_memo && key.types('?') && self.screen.coach.offers_hint {
            return self.push(Button::Hint, lang);
        }
        if self.is_in_memo {
            return self.press_in_memo(key);
        }
        if let Some(rows) = key.scroll() {
            self.scroll = self.scroll.saturating_add_signed(-rows);
            return Intent::Nothing;
        }
        if self.screen.game.over {
            return self.press_after_the_end(key, lang);
        }
        if key == Key::Tab && self.buttons.focused.is_none() && self.screen.particulars.cover().is_none() {
            self.is_in_memo = true;
            return Intent::Nothing;
        }
        match self.buttons.press(key, &self.button_row()) {
            Pressed::Button(button) => self.push(button, lang),
            Pressed::Moved => Intent::Nothing,
            Pressed::Passed => self.press_in_field(key, lang),
        }
    }

    fn paste(&mut self, text: &str) -> Intent {
        if self.screen.game.over {
            return Intent::Nothing;
        }
        if let Some(name) = &mut self.name {
            name.extend(text.chars().filter(|typed| !typed.is_control()).take(LONGEST_ENTRY));
            return Intent::Nothing;
        }
        self.error = None;
        self.question = None;
        self.is_in_memo = false;
        self.buttons.focused = None;
        for character in text.chars() {
            self.append(character);
        }
        Intent::Nothing
    }

    fn refused(&mut self, refusal: &Refusal) {
        match refusal {
            Refusal::Input(error) => self.error = Some(error.clone()),
            // They were meant for the game as it stood.
            _ => self.queued.clear(),
        }
    }

    fn take_queued(&mut self) -> Option<Command> {
        if !self.screen.game.my_move {
            return None;
        }
        let text = self.queued.pop_front()?;
        Some(Command::Move { ticket: self.screen.game.ticket, play: Play::Code { text } })
    }
}
