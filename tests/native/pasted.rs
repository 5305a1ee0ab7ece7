//! What people paste opens as what it means, or is refused with the cause.

use upfour::{Game, Player, SaveError, Settings, Status};

use crate::game;

#[track_caller]
fn expect(present: &str, texts: &[&str], link: &str) {
    let opened = |text: &&str| game(present).import(text).map(|game| game.link());
    let wrong =
        texts.iter().map(|text| (text, opened(text))).filter(|(_, got)| got.as_deref() != Ok(link));
    assert_eq!(wrong.collect::<Vec<_>>(), [], "expected {link}");
}

#[track_caller]
fn expect_refusals(present: &str, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let message =
            game(present).import(text).map(|game| game.link()).expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

/// The board after 4, 4, 3, 5 in classic, with a symbol for empty, X and O.
fn rows([empty, x, o]: [&str; 3], separator: &str) -> Vec<String> {
    let symbol = |cell| [empty, x, o][".XO".find(cell).unwrap()];
    let picture = game("rules=classic&moves=4435").to_string();
    picture.lines().map(|row| row.chars().map(symbol).collect::<Vec<_>>().join(separator)).collect()
}

const BOARD: &str = "rules=classic&board=...O.../..XXO..&turn=X";

#[test]
fn a_chat_games_colours_are_told_apart() {
    for symbols in [
        ["⬛", "🔴", "🔵"],
        ["⚪", "🔴", "🔵"],
        ["⬜\u{fe0f}", "🔵", "🟡"],
        ["🔵", "🔴", "🟡"],
        ["🟦", "🔴", "⚫"],
        ["⚪", "🔴", "⚫"],
        ["⬛", "🟢", "🟣"],
        [".", "⚫", "⚪"],
        [".", "●", "○"],
        [".", "R", "B"],
        ["O", "R", "Y"],
        [":black_large_square:", ":red_circle:", ":large_blue_circle:"],
    ] {
        let grid = rows(symbols, "").join("\n");
        let framed = format!("Alice vs Bob\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n{grid}\nIt is your turn, Alice!");
        expect("rules=classic", &[&grid, &framed, &rows(symbols, " ").join("\r\n")], BOARD);
    }
    let three = "rules=classic&players=3&board=..XOA..&turn=X";
    expect("rules=classic", &["⬛⬛⬛⬛⬛⬛⬛\n⬛⬛🔴🟡🔵⬛⬛"], three);
    expect_refusals("", &[(".......\n..X🐸...", "no player has the mark \"🐸\"")]);
}

#[test]
fn moves_begin_on_the_empty_board_whatever_the_present_game_began_with() {
    expect(BOARD, &["445", "d1 d2 e1", "1. 4 4\n2. 5"], "rules=classic&moves=445");
}

#[test]
fn a_programs_matrix_or_flat_list_is_a_board() {
    let floats = ["0.", "1.", "2."];
    let flat = rows(["0", "1", "2"], ", ").join(", ");
    let numbered = |symbols, separator: &str, end: &str| {
        let rows = rows(symbols, separator).into_iter().zip((1..=6).rev());
        rows.map(|(row, number)| format!("{number} {end}{row}{end}\n")).collect::<String>()
    };
    let texts = [
        format!("[[{}]]", rows(floats, " ").join("]\n [")),
        format!("[[{}]]", rows(floats, " ").join("] [")),
        format!("[[{}]]", rows([" 0.", " 1.", "-1."], " ").join("]\n [")),
        format!("array([[{}]], dtype=float32)", rows(floats, ", ").join("],\n       [")),
        format!("board = [[{}]]", rows(["0.0", "1.0", "-1.0"], ",").join("],[")),
        rows(["0", "1", "-1"], "\t").join("\n"),
        rows(["[ ]", "[X]", "[O]"], "").join("\n"),
        rows(["0", "1", "2"], "").concat(),
        rows([".", "X", "O"], "").concat(),
        format!("[{flat}]"),
        format!("[{}\n {}]", &flat[..75], &flat[75..]),
        format!("{{'step': 4, 'board': [{flat}], 'mark': 1}}"),
        numbered([".", "X", "O"], " ", "") + "  a b c d e f g",
        numbered([" ", "X", "O"], "|", "|"),
        format!("  0 1 2 3 4 5 6\n{}", numbered(["0", "1", "2"], " ", "")),
        flat.clone(),
    ];
    expect("rules=classic", &texts.each_ref().map(String::as_str), BOARD);
    expect("rules=classic&rows=8&cols=8", &[&flat], BOARD);
    expect("rules=classic", &[&vec!["0"; 42].join(",")], "rules=classic");
    expect_refusals("", &[(&flat[3..], "move 1 is \"0\""), (&".".repeat(41), "must have 7 cells")]);
}

#[test]
fn the_grid_of_any_game_opens_with_its_discs_and_its_result() {
    let mut random = fastrand::Rng::with_seed(26);
    for settings in [Settings::classic(), Settings::default()] {
        for _ in 0..300 {
            let start = Game::new(settings).unwrap();
            let mut played = start.clone();
            while !played.status().is_over() && !played.grid().is_full() {
                let _ = played.play(random.usize(..7));
                if played.last_move().is_some_and(|made| made.ejected.is_some()) {
                    played.undo().unwrap();
                }
            }
            let symbols =
                [["⬛", "🔴", "🔵"], [".", "X", "O"], ["0 ", "1 ", "2 "]][random.usize(..3)];
            let picture = played.to_string();
            let text =
                picture.replace('.', symbols[0]).replace('X', symbols[1]).replace('O', symbols[2]);
            let opened = start.import(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
            assert_eq!(
                (opened.to_string(), opened.status().winner()),
                (picture, played.status().winner())
            );
        }
    }
    let won = game("").import("OOO....\nXXXX...").unwrap();
    assert_eq!((won.status(), won.moves().len()), (Status::Won(Player::X), 1));
    expect_refusals("rules=classic", &[("OOOO...\nXXXX...", "X already has a line")]);
}

#[test]
fn moves_open_as_people_write_them() {
    let texts = [
        "４４５３",
        "４、４、５、３",
        "\u{200e}4453\u{200b}",
        "44 53",
        "44,53",
        "4 4 5, 3",
        "4,4,5 3",
        "4,4 5,3",
        "4 4\n5 3",
        "4\n4\n5\n3\n",
        "[4, 4, 5, 3]",
        "[\"4\",\"4\",\"5\",\"3\"]",
        "4-4-5-3",
        "4 → 4 → 5 → 3",
        "4️⃣4️⃣5️⃣3️⃣",
        "4453.",
        "\"4453\"",
        "ddec",
        "D, D, E, C",
        "d1 d1 e1 c1",
        "1. 4 4\n2. 5 3",
        "1. 4 4 2. 5 3 1-0",
        "1.4\n2.4\n3.5\n4.3",
        "1) 4, 4; 2) 5, 3",
        "1: 44\r\n2: 53\r\n3:",
    ];
    expect("", &texts, "rules=push-up&moves=4453");
    expect("", &["1. 4 4\n2. 5 5"], "rules=push-up&moves=4455");
    expect("", &["1.4\n2.4\n3.5"], "rules=push-up&moves=445");
    expect("", &["4 4", "4,4"], "rules=push-up&moves=44");
    expect(
        "cols=12",
        &["12 1 10", "1. 12 1 2. 10", "l a j", "12,1 10"],
        "rules=push-up&cols=12&moves=12,1,10",
    );
}

#[test]
fn columns_are_moves_however_commas_and_spaces_are_mixed() {
    let mut random = fastrand::Rng::with_seed(28);
    for _ in 0..5000 {
        let present = game(["", "cols=3", "cols=12"][random.usize(..3)]);
        let mut text = String::new();
        for _ in 0..random.usize(1..16) {
            text += [" ", ",", ", ", ";", "\t"][random.usize(..5)];
            text += &random.usize(1..=present.settings().cols).to_string();
        }
        let played = present.clone().with_moves(&text).map_err(SaveError::from);
        assert_eq!(present.import(&text[1..]), played, "{text}");
    }
}

#[test]
fn cells_above_the_first_row_and_scores_are_classic() {
    let seated = "rules=classic&seats=human,casual&moves=445";
    expect("seats=human,casual", &["d1 d2 e1", "D1,D2,E1", "d1d2e1", "1. d1 d2 2. e1!"], seated);
    let pons = "5554224333234511764415115";
    let tails = [" 4", " -4", " 0", ",4", ";4", "\t4", ", 4", " 4 1980 305", " 4 1980 305.250"];
    let texts = tails.map(|tail| format!("{pons}{tail}"));
    expect("", &texts.each_ref().map(String::as_str), &format!("rules=classic&moves={pons}"));
    let texts = ["4453\t-5\t-5\t-2\t-3\t-4\t-2\t-2", "4453 1 2 3 4 5 6 7"];
    expect("", &texts, "rules=classic&moves=4453");
    expect("", &["4453 -2\n4455 18"], "rules=classic&moves=4453");
    expect("rules=classic", &["4453 win 17"], "rules=push-up&moves=4453");
}

#[test]
fn what_may_mean_two_things_is_refused() {
    expect_refusals(
        "",
        &[
            ("44 1", "\"1\" may or may not be a move"),
            ("4453 1 2 3", "\"1\" may or may not be a move"),
            ("4453\n4455", "\"4455\" may or may not be a move"),
            ("1,4\n2,4\n3,5", "\"1\" may or may not be a move"),
            ("1 4 4\n2 5 5", "\"1\" may or may not be a move"),
            ("1. 4 4\n3. 5 5", "numbered in order from 1, but it has \"3.\""),
            ("4453.0", "numbered in order from 1"),
            ("1.4\n2.4\n3.8", "move 3 is \"8\""),
            ("4405\n4453", "may or may not be a move"),
            ("4,4,5,8", "move 4 is \"8\""),
            ("3,3,0,2", "move 3 is \"0\""),
            ("4 8", "move 2 is \"8\""),
            ("d1 d3", "move 2 is \"d3\", but that disc lands in row 2"),
            ("d1 h1", "move 2 is \"h1\""),
            ("good game ...", "move 1 is \"g\""),
            (",,,", "it is empty"),
        ],
    );
}

#[test]
fn a_link_ends_where_a_chat_message_goes_on() {
    let link = "https://example.org/#rules=classic&moves=4453";
    let texts = [
        format!("{link}😀"),
        format!("{link}👍🏽your turn"),
        format!("{link}❤️"),
        format!("{link}%F0%9F%98%80"),
        format!("{link}:smile:"),
        format!("どうぞ：{link}です。"),
        format!("{link}\n10:32"),
        format!("{link}\n10:32 PM ✓✓"),
        format!("{link} 10:32"),
        format!("[06/01/2027, 10:32] Ann: {link}\n[06/01/2027, 10:33] Bo: ok"),
        format!("Game #3 of #fourinarow {link} #fun"),
        format!("{link} is it\n2 more to go"),
        format!("[{link}]({link})"),
        format!("<{link}|my game>"),
        format!("<a href=\"{}\">", link.replace('&', "&amp;")),
        format!("{link} -2"),
        format!("\"{link}\",\"2\""),
        "rules=classic&moves=4453\n10:32".into(),
        "rules=classic&moves=4453,2".into(),
        "#rules=classic&moves=４４５３".into(),
        "see https://example.org/?pos=4453😀 #fun".into(),
        "rules=classic&moves=4453\nrules=classic&moves=1\n".into(),
    ];
    expect("", &texts.each_ref().map(String::as_str), "rules=classic&moves=4453");
    assert_eq!(game("#moves=45%F0%9F%98%80"), game("moves=45"));
    assert_eq!(game("").import("example.org/#rules=classic\n&moves=44"), Err(SaveError::Broken));
    expect_refusals("", &[("#moves=😀", "move 1 is"), ("#moves=441️⃣", "move 4 is")]);
}

#[test]
fn the_sites_other_addresses_open_at_their_position() {
    let study = "title=Trap&branch=2:17&branch=5:3&mark=4:3.1&rules=classic&moves=4453";
    for (address, moves, to_redo) in [
        ("puzzle=4&set=shared&goal=3&rules=classic&moves=4455".into(), "4455", 0),
        ("puzzle=4&set=classic&rules=classic&moves=445532".into(), "4455", 2),
        ("lesson=8&rules=classic&moves=3322".into(), "3322", 0),
        ("edit=1&rules=classic".into(), "-", 0),
        (format!("review=1&game=ab&{study}"), "4", 3),
        (format!("review=5&{study}"), "441", 1),
        (format!("review=7&{study}"), "4413", 0),
        (format!("review=99&{study}"), "4453", 0),
    ] {
        let opened = game("").import(&format!("Look: https://example.org/#{address}!")).unwrap();
        assert_eq!(opened.settings(), &Settings::classic());
        assert_eq!(
            (&*opened.move_string(), opened.undone_moves().len()),
            (moves, to_redo),
            "{address}"
        );
    }
    assert_eq!(game("").import("#live=1-ab&rules=classic"), Err(SaveError::Invitation));
    assert_eq!(game("").import("#review=9&branch=8:1&moves=4"), Err(SaveError::Damaged));
}

#[test]
fn scraps_of_every_form_give_a_game_that_has_a_link_or_an_error() {
    let scraps = [
        "4",
        "44",
        "0",
        "1",
        "2",
        "-1",
        "1.",
        "2.",
        ".",
        "....",
        "X",
        "O",
        "d1",
        "d",
        " ",
        " ",
        "\n",
        "\n",
        "\t",
        ",",
        "|",
        "[",
        "]",
        "/",
        "#",
        "=",
        "&",
        "\"",
        "”",
        "moves=",
        "pos=",
        "rules=classic",
        "review=1&",
        "branch=0:",
        "win",
        "🔴",
        "🔵",
        "⬛",
        "é",
        "４",
        "\u{20e3}",
        ":",
        "-",
        "(",
        "game ",
        "upfour 2 ",
    ];
    let (mut random, start, mut opened) = (fastrand::Rng::with_seed(27), game(""), 0);
    for _ in 0..100_000 {
        let text: String =
            (0..random.usize(1..10)).map(|_| scraps[random.usize(..scraps.len())]).collect();
        if let Ok(read) = start.import(&text) {
            assert_eq!(game(&read.link()).to_string(), read.to_string(), "{text}");
            opened += 1;
        }
    }
    assert!(opened > 1000, "{opened}");
}
