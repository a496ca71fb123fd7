//! Draws muk-jji-ppa: whose turn it is, the two hands, and the three to choose from.

use std::time::Instant;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Paragraph};

use super::controls::{BUTTON_ROW, HandsPane};
use crate::play::Side;
use crate::rules::mukjjippa::Hand;
use crate::session::hands::{HandsScreen, NamedHand};
use crate::terminal::app::views::roles::{Drawing, game_title};
use crate::terminal::app::widgets::{art, look, text};
use crate::text::Lang;

const PICTURE_ROWS: u16 = 10 + look::BORDERS;
const CHOICE_ROWS: u16 = 1 + look::BORDERS;
/// How far the fists bob with the chant.
const BOB_ROWS: usize = 2;

impl Drawing for HandsPane {
    fn title(&self, lang: Lang) -> String {
        game_title(&self.screen.game, lang)
    }

    fn keys(&self, lang: Lang) -> String {
        if self.chant.is_some() {
            lang.chant_keys()
        } else if self.buttons.focused.is_some() {
            lang.button_keys()
        } else if self.screen.game.offers_again {
            lang.next_game_keys()
        } else {
            lang.hand_keys()
        }
    }

    fn next_frame(&self) -> Option<Instant> {
        self.chant.as_ref().map(|chant| chant.next_beat)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, lang: Lang) {
        self.keep_time();
        let rows = [
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Length(PICTURE_ROWS),
            Constraint::Length(1),
            Constraint::Length(CHOICE_ROWS),
            Constraint::Fill(1),
            Constraint::Length(1),
        ];
        let [score, banner, pictures, words, choices, habit, buttons] = Layout::vertical(rows).areas(area);
        let screen = self.shown();

        if screen.game.match_score.is_some() {
            frame.render_widget(Line::from(screen.game.score_label.as_str().dim()).centered(), score);
        }
        let headline = Paragraph::new(format!("{}  ·  {}", screen.headline, screen.advice)).centered();
        frame
            .render_widget(headline.style(look::filled(screen.leader.map_or(Color::Yellow, colour))), banner);

        let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(pictures);
        self.draw_hand(frame, left, Side::Me, lang);
        self.draw_hand(frame, right, Side::Other, lang);

        let said = match (&self.chant, &screen.last) {
            (Some(chant), _) => format!("{}, …", screen.call[..=chant.beat].join(", ")),
            (None, Some(last)) => match last.third_beat {
                Some(call) => format!("{call}!  {}", screen.game.message),
                None => screen.game.message.clone(),
            },
            (None, None) => String::new(),
        };
        frame.render_widget(Line::from(said.bold()).centered(), words);

        if screen.game.offers_again {
            let mut label = format!("Enter  {}", screen.game.again_label);
            label.extend(screen.invitation.iter().map(|invitation| format!("      n  {invitation}")));
            self.draw_choice(frame, choices, label, true);
        } else {
            self.draw_hands_to_choose(frame, choices);
        }
        let speech = screen
            .character
            .as_ref()
            .map(|character| format!("{}  {}", art::face(character), character.line));
        let notes = text::lines(speech.iter().chain(&screen.habit), habit.width);
        frame.render_widget(Paragraph::new(notes).centered(), habit);
        frame.render_widget(self.buttons.line(&BUTTON_ROW, lang), buttons);
    }
}

impl HandsPane {
    /// During a chant, the screen from before the throw.
    fn shown(&self) -> &HandsScreen {
        match &self.chant {
            Some(chant) => &chant.before,
            None => &self.screen,
        }
    }

    /// `None` for the fists of the opening.
    fn thrown_by(&self, side: Side) -> Option<&NamedHand> {
        let screen = self.shown();
        let [mine, theirs] = match (&screen.on_the_table, &screen.last) {
            (Some(hands), _) => hands.each_ref(),
            (None, Some(last)) if self.chant.is_none() => [&last.mine, &last.theirs],
            (None, _) => return None,
        };
        Some(if side == Side::Me { mine } else { theirs })
    }

    fn draw_hand(&self, frame: &mut Frame, area: Rect, side: Side, lang: Lang) {
        let thrown = self.thrown_by(side);
        let mut rows = art::hand(thrown.map_or(Hand::Rock, |thrown| thrown.hand));
        if side == Side::Other {
            rows = art::mirrored(&rows);
        }
        if self.chant.as_ref().is_some_and(|chant| chant.beat % 2 == 0) {
            rows.drain(..BOB_ROWS);
        }
        let mut picture = Paragraph::new(Text::from_iter(rows)).centered().fg(colour(side));
        if thrown.is_none() {
            picture = picture.dim();
        }
        let panel = self.panel(side, lang);
        frame.render_widget(picture, panel.inner(area));
        frame.render_widget(panel, area);
    }

    /// Its edges give the side's name, its wins, whether it holds the turn, and its hand.
    fn panel(&self, side: Side, lang: Lang) -> Block<'static> {
        let screen = self.shown();
        let seat = if side == Side::Me { 0 } else { 1 };
        let wins = screen.game.wins.unwrap_or_default()[seat];
        let leads = screen.leader == Some(side);

        let mut panel = look::panel(&format!("{}  {}", screen.game.names[seat], lang.games_won(wins)), leads);
        if leads {
            panel = panel.border_style(colour(side));
        }
        if leads && !screen.game.over {
            let call = format!("{} · {}, …", lang.holds_turn(), screen.call.join(", "));
            panel = panel.title(Line::from(look::chip(&call, colour(side))).right_aligned());
        }
        if let Some(thrown) = self.thrown_by(side) {
            panel = panel.title_bottom(Line::from(format!(" {} ", thrown.label).reset().bold()).centered());
        }
        panel
    }

    fn draw_hands_to_choose(&self, frame: &mut Frame, area: Rect) {
        let places: [Rect; 3] = Layout::horizontal([Constraint::Fill(1); 3]).areas(area);
        for (index, choice) in self.shown().choices.iter().enumerate() {
            let label = format!("{}  {}", choice.key, choice.label);
            self.draw_choice(frame, places[index], label, choice.hand == self.selected);
        }
    }

    fn draw_choice(&self, frame: &mut Frame, area: Rect, label: String, is_selected: bool) {
        let panel = look::panel("", is_selected && self.buttons.focused.is_none());
        frame.render_widget(Paragraph::new(label.bold()).centered().block(panel), area);
    }
}

fn colour(side: Side) -> Color {
    match side {
        Side::Me => look::ACCENT,
        Side::Other => Color::LightMagenta,
    }
}
