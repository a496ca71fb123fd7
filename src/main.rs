//! Number baseball and muk-jji-ppa. ARCHITECTURE.md explains how the modules stack.

mod baseball;
mod cli;
mod console;
mod entropy;
mod failure;
mod input;
mod mukjjippa;
mod opponent;
mod play;
mod random;
mod report;
mod screen;
mod seat;
mod server;
mod solver;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run(std::env::args_os().collect())
}
