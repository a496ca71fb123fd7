//! QR codes, for a terminal and for the page.

use anstyle::{AnsiColor, Style};
use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, EcLevel, QrCode};

use super::protocol::Qr;

/// `None` for a link too long to hold.
fn code(link: &str) -> Option<QrCode> {
    QrCode::with_error_correction_level(link, EcLevel::L).ok()
}

/// Light on dark, which without `colour` counts on a dark terminal.
pub fn for_terminal(link: &str, colour: bool) -> String {
    let drawn =
        code(link).map(|code| code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
    let style = if colour { AnsiColor::BrightWhite.on(AnsiColor::Black) } else { Style::new() };
    drawn
        .unwrap_or_default()
        .lines()
        .map(|line| format!("{style}{line}{style:#}"))
        .collect::<Vec<_>>()
        .join("\n")
}

pub(super) fn for_page(link: &str) -> Option<Qr> {
    let code = code(link)?;
    let size = code.width();
    let dark = code.into_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark);
    Some(Qr { size, path: dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % size, at / size)).collect() })
}
