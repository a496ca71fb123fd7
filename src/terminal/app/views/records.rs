//! The records, and the past games to pick from.

use jiff::tz::TimeZone;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::{List, ListState};

use super::roles::{Controls, Drawing, Intent};
use crate::session::Route;
use crate::session::records::{HistoryScreen, PastGame, RecordsScreen};
use crate::terminal::app::key::Key;
use crate::terminal::app::widgets::look;
use crate::terminal::app::widgets::text::{self, Scroll};
use crate::terminal::report::records;
use crate::text::Lang;

/// The report takes the rest, and more if there are few games.
const MOST_LIST_ROWS: u16 = 6;
const POINTER: &str = "> ";

enum Entry {
    Drill(Route),
    Newer(Route),
    Game(PastGame),
    Older(Route),
}

impl Entry {
    fn game(&self) -> Option<&PastGame> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }
}

pub struct RecordsPane {
    /// `None` on a page of past games alone.
    report: Option<Vec<String>>,
    scroll: Scroll,
    entries: Vec<Entry>,
    list: ListState,
    zone: TimeZone,
}

impl RecordsPane {
    pub fn with_report(screen: RecordsScreen) -> Self {
        let report = Some(records::describe(&screen));
        Self { report, entries: entries_of_records(screen), ..Self::of_history(HistoryScreen::default()) }
    }

    pub fn of_history(history: HistoryScreen) -> Self {
        let list = ListState::default().with_selected(Some(0));
        Self {
            report: None,
            scroll: Scroll::default(),
            entries: entries(history),
            list,
            zone: TimeZone::system(),
        }
    }

    pub fn show_records(&mut self, screen: RecordsScreen) {
        self.report = Some(records::describe(&screen));
        self.entries = entries_of_records(screen);
    }

    pub fn show_history(&mut self, history: HistoryScreen) {
        self.report = None;
        self.entries = entries(history);
    }

    fn selected(&self) -> Option<&Entry> {
        self.entries.get(self.list.selected()?)
    }

    fn open_selected(&mut self) -> Intent {
        match self.selected() {
            Some(Entry::Drill(route) | Entry::Game(PastGame { route: Some(route), .. })) => {
                Intent::Open(route.clone())
            }
            Some(Entry::Newer(page) | Entry::Older(page)) => {
                let intent = Intent::switch_to(page);
                self.list.select_first();
                intent
            }
            _ => Intent::Nothing,
        }
    }

    fn entry_text(&self, entry: &Entry, name_width: usize, width: u16, lang: Lang) -> Text<'static> {
        match entry {
            Entry::Drill(_) => format!("[ {} ]", lang.drill_it()).into(),
            Entry::Newer(_) => format!("[ {} ]", lang.newer_games()).into(),
            Entry::Game(game) => {
                text::lines([records::past_game(game, name_width, &self.zone)], width).into()
            }
            Entry::Older(_) => format!("[ {} ]", lang.older_games()).into(),
        }
    }

    fn draw_report(&mut self, frame: &mut Frame, area: Rect, lang: Lang) {
        let width = text::page_width(area);
        let mut lines = Vec::new();
        for line in self.report.iter().flatten() {
            let is_heading = !line.starts_with(' ');
            if is_heading {
                lines.extend(text::bold_lines(line, width));
            } else {
                lines.extend(text::lines([line], width));
            }
        }
        self.scroll.draw_page(frame, area, lines, |below| lang.more_sideways(below));
    }
}

/// The way to drill the technique that was missed most comes before the games.
fn entries_of_records(records: RecordsScreen) -> Vec<Entry> {
    let drill = records.weakness.map(|weakness| Entry::Drill(weakness.route));
    drill.into_iter().chain(entries(records.history)).collect()
}

fn entries(history: HistoryScreen) -> Vec<Entry> {
    let mut entries = Vec::new();
    entries.extend(history.newer.map(Entry::Newer));
    entries.extend(history.games.into_iter().map(Entry::Game));
    entries.extend(history.older.map(Entry::Older));
    entries
}

impl Controls for RecordsPane {
    fn press(&mut self, key: Key, _: Lang) -> Intent {
        match key {
            Key::Enter => return self.open_selected(),
            Key::Esc => return Intent::Back,
            Key::Up | Key::Down if !self.entries.is_empty() => {
                let index = self.list.selected().unwrap_or(0);
                self.list.select(Some(key.step(index, self.entries.len())));
            }
            Key::Left | Key::PageUp => self.scroll.down_by(-Scroll::SIDEWAYS_STEP),
            Key::Right | Key::PageDown => self.scroll.down_by(Scroll::SIDEWAYS_STEP),
            _ => {}
        }
        Intent::Nothing
    }
}

impl Drawing for RecordsPane {
    fn title(&self, lang: Lang) -> String {
        lang.records().into()
    }

    fn keys(&self, lang: Lang) -> String {
        let action = match self.selected() {
            Some(Entry::Drill(_)) => Some(lang.drill_it()),
            Some(Entry::Newer(_)) => Some(lang.newer_games()),
            Some(Entry::Older(_)) => Some(lang.older_games()),
            Some(Entry::Game(game)) if game.route.is_some() => Some(game.action),
            _ => None,
        };
        let keys = if self.report.is_some() { lang.records_keys() } else { lang.history_keys() };
        match action {
            Some(action) => format!("{keys}|Enter|{action}"),
            None => keys,
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, lang: Lang) {
        if self.entries.is_empty() {
            return self.draw_report(frame, area, lang);
        }
        let width = area.width - look::BORDERS - POINTER.len() as u16;
        let name_width = records::name_width(self.entries.iter().filter_map(Entry::game));
        let items: Vec<_> =
            self.entries.iter().map(|entry| self.entry_text(entry, name_width, width, lang)).collect();

        let mut title = lang.past_games();
        let mut list_area = area;
        if self.report.is_some() {
            let rows: usize = items.iter().map(Text::height).sum();
            let height = MOST_LIST_ROWS.min(rows as u16) + look::BORDERS;
            let [upper, lower] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(area);
            self.draw_report(frame, upper, lang);
            title = lang.recent_games();
            list_area = lower;
        }

        let position = format!("{}/{}", self.list.selected().unwrap_or(0) + 1, items.len());
        let panel = look::panel(title, false).title_bottom(look::corner_note(&position));
        let list = List::new(items)
            .block(panel)
            .highlight_symbol(POINTER)
            .highlight_style(look::filled(look::ACCENT));
        frame.render_stateful_widget(list, list_area, &mut self.list);
    }
}
