//! Many people behind one address, and one among them who asks too much.

use std::io::{Read, Write};

use serde_json::json;

use super::{Page, Server};
use crate::support::Home;

const CLASS: u32 = 100;

/// Asks for every path on one connection, and counts the answers that have `status`.
fn count_answers(server: &Server, paths: &[&str], status: u16) -> usize {
    let request = |path, last| format!("HEAD {path} HTTP/1.1\r\nHost: {}\r\n{last}\r\n", server.address);
    let requests: String = paths.iter().map(|path| request(*path, "")).collect();
    let requests = requests + &request("/nothing", "Connection: close\r\n");
    let mut stream = server.connect();
    let mut writer = stream.try_clone().unwrap();
    let mut answers = String::new();
    std::thread::scope(|scope| {
        scope.spawn(|| writer.write_all(requests.as_bytes()).unwrap());
        stream.read_to_string(&mut answers).unwrap();
    });
    answers.matches(&format!("HTTP/1.1 {status}")).count()
}

#[test]
fn a_class_loads_the_page_and_opens_one_link_while_a_flood_from_its_address_is_stopped() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut host = server.page(0);
    host.show_a_race("1-9:3");
    let link = format!("/r/{}", host.route["code"].as_str().unwrap());
    let index = server.request("GET /", &[]);
    let mut paths: Vec<_> = index.text().split('"').filter(|part| part.starts_with('/')).collect();
    paths.push(&link);

    assert!(count_answers(&server, &["/"; 3000], 429) > 0);
    let mut guesser = server.page(CLASS + 1);
    let wrong_code = json!({ "type": "open", "route": { "type": "room", "code": "0" } });
    assert!((0..20).any(|_| guesser.ask(wrong_code.clone()).is_err()));
    assert!(
        guesser.ask(json!({ "type": "open", "route": host.route })).is_err(),
        "a refusal must tell nothing"
    );

    let mut class = Vec::new();
    for visitor in 1..=CLASS {
        assert_eq!(count_answers(&server, &paths, 200), paths.len());
        let mut page = server.page(visitor);
        assert_eq!(page.enter(&host.route, "pupil")["stage"], "lobby");
        class.push(page);
    }
    host.until(|screen| screen["title"] == "100 players joined");
}

#[test]
fn a_class_makes_its_rooms_and_is_served_by_the_solver_all_at_once() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut class: Vec<Page> = (1..=CLASS).map(|visitor| server.page(visitor)).collect();
    for page in &mut class {
        page.make_room("duel", "").unwrap();
        page.start("mukjjippa", "");
    }
    for page in &mut class {
        page.send(&page.moving("rock"));
    }
    for page in &mut class {
        page.answer().unwrap();
        page.until(|screen| screen["throws"] == 1);
        page.send(&json!({ "type": "open", "route": { "type": "records" } }));
    }
    for page in &mut class {
        page.until(|screen| screen["type"] == "records");
        assert!(!page.heard.contains("refused"));
    }
}

#[test]
fn a_long_review_holds_up_nobodys_hint() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut reviewer, mut player] = [1, 2].map(|visitor| server.page(visitor));
    let game = reviewer.start("baseball", "a-z:26")["game"]["ticket"]["game"].clone();
    let mut letters: Vec<char> = ('a'..='z').collect();
    for turn in 0..30 {
        letters.swap(turn % 26, (turn * 7 + 3) % 26);
        letters.rotate_left(1);
        reviewer.play(&String::from_iter(&letters));
    }
    reviewer.play("!");
    player.start("baseball", "0-9:5");
    reviewer.open(&json!({ "type": "review", "game": game }));
    if player.play("01234")["ending"].is_null() {
        assert_eq!(player.hint().len(), 5);
    }
    // The review's first turns may show by now, but its funnel comes only with the whole.
    let screen = reviewer.ask(json!({ "type": "refresh" })).unwrap();
    assert!(screen["type"] == "waiting" || screen["parts"][0]["funnel"] == json!([]), "{screen}");
}
