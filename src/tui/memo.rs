//! The pad on which a player marks symbols in or out. It is the player's own, and never checked.

use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Key, look, stepped};
use crate::baseball::{MAX_SYMBOLS, Symbols};
use crate::input;

#[derive(Clone, Copy, Default, PartialEq)]
enum Mark {
    #[default]
    Open,
    Out,
    In,
}

#[derive(Clone)]
pub struct Memo {
    symbols: Symbols,
    marks: [Mark; MAX_SYMBOLS],
    selected: usize,
}

impl Memo {
    pub fn new(symbols: Symbols) -> Self {
        Self { symbols, marks: [Mark::Open; MAX_SYMBOLS], selected: 0 }
    }

    pub fn press(&mut self, key: Key) {
        match key {
            Key::Left | Key::Right => {
                self.selected = stepped(self.selected, key == Key::Right, self.symbols.count())
            }
            Key::Enter | Key::Char(' ') => self.cycle(self.selected),
            Key::Backspace => self.marks[self.selected] = Mark::Open,
            Key::Char(typed) => {
                let symbols = self.symbols;
                for symbol in input::spell(&typed.to_string(), symbols.kind())
                    .symbols
                    .chars()
                    .filter(|&symbol| symbols.contains(symbol))
                {
                    self.cycle(symbols.number_of(symbol as u8).into());
                }
            }
            _ => {}
        }
    }

    /// Out comes first, since that is what a clue most often shows.
    fn cycle(&mut self, index: usize) {
        self.selected = index;
        self.marks[index] = [Mark::Out, Mark::In, Mark::Open][self.marks[index] as usize];
    }

    /// How an ASCII symbol looks on the scoreboard.
    pub fn style(&self, symbol: u8) -> Style {
        match self.marks[usize::from(self.symbols.number_of(symbol))] {
            Mark::Open => Style::new().bold(),
            Mark::Out => Style::new().dim().crossed_out(),
            Mark::In => Style::new().bold().underlined().fg(Color::Green),
        }
    }

    /// The symbols, and their marks beneath.
    pub fn lines(&self, focused: bool) -> Vec<Line<'static>> {
        let symbol = |(index, symbol): (usize, u8)| match focused && index == self.selected {
            true => look::chip(&char::from(symbol).to_string(), look::ACCENT),
            false => Span::from(format!(" {} ", char::from(symbol))),
        };
        let mark = |mark: &Mark| match mark {
            Mark::Open => " . ".dim(),
            Mark::Out => " X ".red().bold(),
            Mark::In => " O ".green().bold(),
        };
        vec![
            self.symbols.bytes().enumerate().map(symbol).collect(),
            self.marks[..self.symbols.count()].iter().map(mark).collect(),
        ]
    }
}
