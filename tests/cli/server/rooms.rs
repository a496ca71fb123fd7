use serde_json::{Value, json};

use super::{Page, Server};
use crate::support::Home;

fn room(server: &Server, kind: &str) -> [Page; 2] {
    let mut host = server.page(1);
    let mut guest = server.page(2);
    host.make_room(kind, "\u{200F} <b>호\u{202E}스\u{61C}트\u{200E}\n").unwrap();
    guest.join(&mut host);
    [host, guest]
}

fn is_my_move(screen: &Value) -> bool {
    screen["game"]["myMove"] == true
}

#[test]
fn a_duel_hides_each_secret_through_a_kill_and_a_rematch_swaps_the_seats() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut host, mut guest] = room(&server, "duel");
    assert_eq!(guest.screen["game"]["names"], json!(["guest", "<b>호스트"]));
    host.play("qwzx");
    guest.play("jkvy");
    assert!(guest.ask(guest.moving("abcd")).is_err(), "it is the host's turn");
    let unanswered = host.moving("abcd");
    host.ask(unanswered.clone()).unwrap();
    assert!(!host.heard.contains("jkvy") && !guest.heard.contains("qwzx"));
    drop(server);

    let server = Server::start(&home, "");
    let route = host.route;
    let mut host = server.page(1);
    let mut guest = server.page(2);
    assert_eq!(host.open(&route)["game"]["room"]["friendHere"], false);
    guest.open(&route);
    guest.play("abcd");
    assert_eq!(host.ask(unanswered).unwrap()["board"]["rows"].as_array().unwrap().len(), 1);
    assert!(!host.heard.contains("jkvy"));
    assert_eq!(host.play("jkvy")["ending"], Value::Null);
    guest.until(is_my_move);
    assert!(!guest.heard.contains("qwzx"));
    assert_eq!(
        guest.play("efgh")["ending"],
        json!({ "won": false, "secret": "qwzx", "headline": "You lose!", "results": ["Their secret: qwzx", "Number of guesses: 2"], "afterword": null, "keyRow": null, "histogram": [], "review": { "type": "review", "game": 1 } })
    );

    let rematch = guest.again();
    for page in [&mut host, &mut guest] {
        page.ask(rematch.clone()).and_then(|_| page.ask(rematch.clone())).unwrap();
    }
    assert_eq!(host.until(|screen| screen["entry"]["isSecret"] == true)["game"]["wins"], json!([1, 0]));
    host.play("abcd");
    assert!(is_my_move(&guest.play("abcd")));
}

#[test]
fn a_pending_hand_changes_nothing_that_the_other_is_sent() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut host, mut guest] = room(&server, "mukjjippa");
    for (mine, theirs) in [("rock", "rock"), ("paper", "rock"), ("scissors", "scissors")] {
        host.until(is_my_move);
        let before = guest.screen.clone();
        assert_eq!(host.play(mine)["chosen"], mine);
        assert_eq!(guest.hear().unwrap()["screen"], before);
        assert_eq!(guest.play(theirs)["last"]["theirs"]["hand"], mine);
    }
    assert_eq!(host.until(|screen| screen["game"]["over"] == true)["game"]["wins"], json!([1, 0]));
}

#[test]
fn walking_out_of_a_duel_is_giving_up_and_a_rematch_ends_a_review() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut host, mut guest] = room(&server, "duel");
    let game = host.play("!")["game"]["ticket"]["game"].clone();
    let rematch = host.again();
    host.ask(rematch.clone()).unwrap();
    host.open(&json!({ "type": "review", "game": game }));
    assert_eq!(host.until(|screen| screen["parts"][1].is_object())["parts"][1]["name"], "guest");
    guest.ask(rematch).unwrap();
    host.until(is_my_move);
    guest.order(json!({ "type": "close" })).unwrap();
    assert_eq!(host.until(|screen| screen["ending"]["won"] == true)["game"]["wins"], json!([1, 1]));
}

#[test]
fn looking_takes_no_seat_and_a_friend_who_has_gone_is_missed() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut host, mut guest, mut third] = [1, 2, 3].map(|visitor| server.page(visitor));
    let link = host.make_room("duel", "").unwrap()["link"].clone();
    let path = link["url"].as_str().unwrap().split_once(&server.address).unwrap().1;
    assert!(link["reach"].as_str().unwrap().contains("only on the machine"));
    assert_eq!([path, "/r/0"].map(|path| server.request(&format!("GET {path}"), &[]).status), [200, 404]);
    third.open(&host.route);
    guest.join(&mut host);
    assert_eq!(third.order(json!({ "type": "join", "nickname": "" })).unwrap()["title"], "This room is full");

    let route = host.route.clone();
    drop(guest);
    host.until(|screen| screen["game"]["room"]["friendHere"] == false);
    assert_eq!(host.order(json!({ "type": "close" })).unwrap()["rooms"], json!([]));
    assert_eq!(server.page(2).open(&route)["game"]["room"]["closed"], true);
    assert_eq!(third.open(&route)["title"], "There is no such room");
    let preview = server.request(&format!("GET {path}"), &["Accept-Language: en"]);
    assert!(
        preview.status == 200 && String::from_utf8_lossy(&preview.body).contains("There is no such room")
    );
}

#[test]
fn each_player_has_a_memo_of_their_own() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut host, mut guest] = room(&server, "duel");
    host.ask(json!({ "type": "mark", "text": "a" })).unwrap();
    let first_mark = |page: &mut Page| page.open(&host.route)["memo"]["keys"][0]["mark"].clone();
    assert_eq!(first_mark(&mut server.page(1)), "out");
    assert_eq!(first_mark(&mut guest), Value::Null);
}

fn is_friend_here(screen: &Value) -> bool {
    screen["game"]["room"]["friendHere"] == true
}

fn latest_result(page: &mut Page) -> String {
    page.open(&json!({ "type": "history", "page": 0 })).to_string()
}

/// With both secrets set. The host guesses first.
fn duel(server: &Server) -> [Page; 2] {
    let [mut host, mut guest] = room(server, "duel");
    host.play("qwzx");
    guest.play("jkvy");
    host.until(is_my_move);
    [host, guest]
}

#[test]
fn a_page_that_is_hidden_or_frozen_is_away_but_closing_at_once_gains_nothing() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut host, mut guest] = duel(&server);
    host.play("abcd");
    guest.say(&json!("hidden"));
    host.until(|screen| !is_friend_here(screen));
    guest.say(&json!("shown"));
    host.until(is_friend_here);
    assert_eq!(host.order(json!({ "type": "claim" })).unwrap()["game"]["over"], false);

    // The guest's socket stays open, but nothing answers the beats.
    let away = host.until(|screen| !is_friend_here(screen));
    assert!(away["game"]["room"]["closingQuestion"].as_str().unwrap().ends_with("You will lose this game."));
    host.order(json!({ "type": "close" })).unwrap();
    assert!(latest_result(&mut guest).contains("Won"), "{}", guest.screen);
}

#[test]
fn a_review_is_told_of_a_rematch_and_is_called_into_it_after_a_reload() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut host, mut guest] = duel(&server);
    host.play("abcd");
    let game = guest.until(is_my_move)["game"]["ticket"]["game"].clone();
    guest.play("!");
    let review = json!({ "type": "review", "game": game });
    let rematch = guest.again();
    guest.open(&review);
    host.ask(rematch.clone()).unwrap();
    guest.until(|screen| screen["roomNews"]["text"] == "Your friend is ready to go on!");
    host.order(json!({ "type": "withdrawRematch" })).unwrap();
    guest.until(|screen| screen["roomNews"].is_null());

    guest.open(&host.route);
    assert_eq!(guest.ask(rematch.clone()).unwrap()["game"]["over"], true);
    let mut reloaded = server.page(2);
    reloaded.open(&review);
    drop(guest);
    host.ask(rematch).unwrap();
    reloaded.until(|screen| screen["entry"]["isSecret"] == true);
}

#[test]
fn home_lists_every_room_and_says_when_the_friend_has_come() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut host, mut guest] = [1, 2].map(|visitor| server.page(visitor));
    host.make_room("duel", "").unwrap();
    let first = host.route.clone();
    host.make_room("mukjjippa", "").unwrap();
    assert_eq!(host.open(&json!({ "type": "home" }))["rooms"].as_array().unwrap().len(), 2);
    assert!(guest.open(&first)["note"].as_str().unwrap().starts_with("The host is away"));
    guest.enter(&first, "");
    host.until(|screen| screen["rooms"].to_string().contains("Your friend is there!"));
}

#[test]
fn a_code_is_found_in_a_message_and_a_wrong_one_is_named() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let link = server.page(1).make_room("duel", "").unwrap()["link"]["url"].as_str().unwrap().to_owned();
    let find = |text: &str| {
        let mut guest = server.page(2);
        guest.set_up("friend", "").unwrap();
        guest.ask(json!({ "type": "findRoom", "text": text }))
    };
    for text in [format!("{link}?v=2"), format!("{link} see you at 7"), link[link.len() - 8..].into()] {
        assert_eq!(find(&text).unwrap()["type"], "invitation", "{text}");
    }
    for text in ["", "abc", "123", "1234567", "123456789"] {
        assert_eq!(find(text).unwrap_err(), "A room code has eight digits.");
    }
    assert!(find("0000 0000").unwrap_err().starts_with("No room has that code"));
}

#[test]
fn two_of_one_name_can_be_told_apart() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut host = server.page(1);
    host.make_room("duel", "Kim").unwrap();
    assert_eq!(server.page(2).enter(&host.route, "Kim")["game"]["names"], json!(["Kim (2)", "Kim"]));
}
