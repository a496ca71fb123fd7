//! The messages between the page and the server. They are private, and free to change.
//!
//! A screen comes with its sentences already worded, and is built from a seat's view alone.
//! `web/protocol.d.ts` is generated from these types.

use serde::{Deserialize, Serialize};

macro_rules! messages {
    ($($(#[$attribute:meta])* $derive:ident $keyword:tt $name:ident $body:tt)*) => {
        $(
            #[derive(Clone, Debug, $derive)]
            #[cfg_attr(test, derive(ts_rs::TS))]
            #[serde(rename_all = "camelCase")]
            $(#[$attribute])*
            pub $keyword $name $body
        )*

        #[cfg(test)]
        fn declarations() -> String {
            let config = ts_rs::Config::new().with_large_int("number");
            [$(<$name as ts_rs::TS>::decl(&config)),*].map(|declaration| format!("export {declaration}\n")).join("\n")
        }
    };
}

messages! {
    /// The first message of a socket.
    Deserialize struct Hello { pub token: String }

    Deserialize struct Request { pub id: u32, pub lang: String, pub command: Command }

    #[serde(tag = "type")]
    Deserialize enum Command {
        Open { place: Place },
        Start { kind: String, rules: String, level: String },
        Again,
        // With the number of this seat's earlier moves, so that one sent twice counts once.
        Move { game: i64, turn: usize, play: Play },
        MakeRoom { kind: String, rules: String, nickname: String },
        Join { nickname: String },
        Rematch { game: i64 },
        CloseRoom,
    }

    #[serde(tag = "type")]
    Deserialize enum Play { Code { text: String }, Hint, GiveUp, Throw { hand: String } }

    #[serde(tag = "type")]
    #[derive(Serialize, PartialEq)]
    Deserialize enum Place {
        Home,
        Daily,
        Game { game: i64 },
        Review { game: i64 },
        Records,
        Calculator { rules: String, clues: Vec<String> },
        Room { code: String },
        Elsewhere,
    }

    #[serde(tag = "type")]
    Serialize enum Reply {
        // Without an id, it is news and no answer.
        Screen { id: Option<u32>, place: Place, screen: Box<Screen> },
        Refused { id: Option<u32>, message: String },
        Beat,
    }

    #[serde(tag = "type")]
    Serialize enum Screen {
        Home(HomeScreen),
        Codes(Box<CodesScreen>),
        Hands(Box<HandsScreen>),
        Review { parts: Vec<ReviewPart> },
        Records(RecordsScreen),
        Calculator(CalculatorScreen),
        Lobby { code: String, game: String, link: Link },
        Invitation { headline: String, game: String, rules: String },
        Elsewhere { link: Link },
        Notice { title: String, text: String },
        Waiting,
    }

    Serialize struct HomeScreen {
        pub has_records: bool,
        pub unfinished: Option<Shortcut>,
        pub room: Option<Shortcut>,
        pub daily: Option<String>,
    }

    Serialize struct Shortcut { pub place: Place, pub text: String }

    Serialize struct Link { pub url: String, pub reach: String, pub qr: Option<Qr> }

    Serialize struct Qr { pub size: usize, pub path: String }

    Serialize struct Seating {
        pub game: i64,
        pub turn: usize,
        pub title: String,
        pub details: String,
        pub rules: String,
        pub names: [String; 2],
        pub wins: Option<[u32; 2]>,
        pub my_move: bool,
        pub over: bool,
        pub status: String,
        pub room: Option<RoomState>,
    }

    Serialize struct RoomState { pub friend_here: bool, pub rematch: [bool; 2], pub closed: bool }

    Serialize struct Row { pub guess: String, pub strikes: u8, pub balls: u8, pub verdict: String }

    Serialize struct Outcome { pub headline: String, pub secret: String, pub won: bool }

    Serialize struct CodesScreen {
        pub seating: Seating,
        pub symbols: String,
        pub length: usize,
        pub mine: Vec<Row>,
        pub theirs: Option<Vec<Row>>,
        pub my_secret: Option<String>,
        pub must_hide: bool,
        pub outcome: Option<Outcome>,
        pub share: Option<String>,
    }

    Serialize struct NamedHand { pub hand: String, pub label: String }

    Serialize struct HandsScreen {
        pub seating: Seating,
        // 0 for this seat and 1 for the other: who holds the turn, or has won.
        pub leader: Option<u8>,
        pub headline: String,
        pub advice: String,
        pub choices: [NamedHand; 3],
        pub chosen: Option<String>,
        pub throws: usize,
        pub last: Option<[NamedHand; 2]>,
        pub chant: [String; 3],
        pub habit: Option<String>,
    }

    Serialize struct ReviewTurn {
        pub row: Row,
        pub left: String,
        pub share: f64,
        pub cost: String,
        pub luck: String,
        pub remark: Option<String>,
    }

    Serialize struct ReviewPart {
        pub name: Option<String>,
        pub conclusion: String,
        pub start: String,
        pub columns: [String; 5],
        pub turns: Vec<ReviewTurn>,
        pub notes: Vec<String>,
    }

    Serialize struct ChartBar { pub label: String, pub count: String, pub unaided: u64, pub helped: u64 }

    Serialize struct Chart { pub title: String, pub bars: Vec<ChartBar>, pub notes: Vec<String> }

    Serialize struct PastGame { pub game: String, pub outcome: String, pub place: Option<Place> }

    Serialize struct RecordsScreen {
        pub totals: Vec<(String, String)>,
        pub habit: Option<String>,
        pub charts: Vec<Chart>,
        pub latest: Vec<PastGame>,
    }

    Serialize struct CalculatorAdvice {
        pub suspects: Vec<usize>,
        pub guess: Option<String>,
        pub next: Option<String>,
        pub findings: Vec<String>,
    }

    Serialize struct CalculatorScreen {
        pub details: String,
        pub symbols: String,
        pub length: usize,
        pub clues: Vec<Row>,
        pub advice: Option<CalculatorAdvice>,
    }
}

#[cfg(test)]
mod tests {
    /// After a deliberate change: `INSTA_UPDATE=always cargo test`, as for the snapshots.
    #[test]
    fn the_pages_types_are_current() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/web/protocol.d.ts");
        let names: Vec<_> = crate::text::labels().map(|(name, _)| format!("\n  | \"{name}\"")).collect();
        let current = format!(
            "// Generated from src/server/protocol.rs by its test.\n\n{}\nexport type Label ={};\n",
            super::declarations(),
            names.concat()
        );
        if std::env::var("INSTA_UPDATE").is_ok_and(|when| when == "always") {
            std::fs::write(path, &current).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), current);
    }
}
