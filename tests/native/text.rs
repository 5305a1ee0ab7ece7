use upfour::{Game, Level, LinkError, MAX_LINK_BYTES, SaveError, Seat};

use crate::game;

#[test]
fn a_grid_opens_as_people_write_it() {
    let classic = crate::game("rules=classic");
    for grid in [
        "...O.../..XXO..",
        ". . . . . . .\r\n. . . o . . .\r\n. . x x o . .\r\n1 2 3 4 5 6 7",
        "```\n---Y---\n--RRY--\n```",
        "0000000\n0002000\n0011200",
        "[[0, 0, 0, -1, 0, 0, 0], [0, 0, 1, 1, -1, 0, 0]]",
        "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n⚪⚪⚪🟡⚪⚪⚪\n⚪️⚪️🔴🔴🟡⚪️⚪️",
        "|   |   |   | O |   |   |   |\n+---+---+\n|   |   | X | X | O |   |   |\n=========",
        "_ _ _ 0 _ _ _\n_ _ X X 0 _ _\n-------------",
    ] {
        let link = classic.import(grid).map(|game| game.link());
        assert_eq!(link.as_deref(), Ok("rules=classic&board=...O.../..XXO..&turn=X"), "{grid}");
    }
    let link = classic.import("....\n.A..\nXO..").unwrap().link();
    assert_eq!(link, "rules=classic&rows=3&cols=4&players=3&board=.A../XO..&turn=X");
    let problem = |text| classic.import(text).unwrap_err().to_string();
    assert_eq!(problem("..X....\n......."), "a disc floats in column 3");
    assert_eq!(problem("..X....\n..XO.."), "row 2 of the board must have 7 cells");
    assert!(problem("4405").starts_with("move 3"));
}

#[test]
fn another_solvers_address_is_a_classic_game() {
    for address in
        ["https://example.org/en/?pos=4453", "see example.org/?lang=en&pos=4453#", "pos=4453."]
    {
        assert_eq!(crate::game("").import(address).unwrap().link(), "rules=classic&moves=4453");
    }
    assert_eq!(
        crate::game("https://example.org/?pos=4453#moves=1").link(),
        "rules=push-up&moves=1"
    );
}

#[test]
fn links_as_people_type_them_are_rewritten_in_one_spelling() {
    let cases = [
        ("", "rules=push-up"),
        ("moves=-", "rules=push-up"),
        ("https://example.org/play/#Rules=CLASSIC&moves=4,4%205+3", "rules=classic&moves=4453"),
        (
            " moveCap = 9 & tie=Pusher_Loses&rules=pushup&",
            "rules=push-up&tie=pusher-loses&move-cap=9",
        ),
        ("moves=12 1&cols=12", "rules=push-up&cols=12&moves=12,1"),
        ("seats=Human, PERFECT&players=3", "rules=push-up&players=3&seats=human,perfect,human"),
        ("seats=human,human&rows=6&rows=6", "rules=push-up"),
    ];
    for (typed, written) in cases {
        assert_eq!(game(typed).link(), written);
    }
}

#[test]
fn a_bad_link_names_its_cause() {
    let cases = [
        ("rows=0", "rows must be a whole number from 1 to 200, not \"0\""),
        ("repetitions=1", "repetitions must be 0 (off) or"),
        ("rules=chess", "rules must be one of push-up, classic"),
        ("colour=red", "there is no setting \"colour\""),
        ("rows=4&rows=5", "\"rows\" is given twice"),
        ("moves=4&moves=5", "\"moves\" is given twice"),
        ("moves=448", "move 3 is \"8\", but the columns are 1 to 7"),
        ("moves=40", "move 2 is \"0\""),
        ("cols=12&moves=4453", "move 1 is \"4453\""),
        ("moves=17171711", "move 8 cannot be played: the game is over"),
        ("rules=classic&moves=1111111", "move 7 cannot be played: the column is full"),
        ("seats=human,robot", "not \"robot\""),
        ("seats=human,human,human", "more seats than the 2 players"),
    ];
    for (link, cause) in cases {
        let message = Game::from_link(link).unwrap_err().to_string();
        assert!(message.contains(cause), "{link}: {message}");
    }
}

#[test]
fn text_past_a_limit_is_refused() {
    assert_eq!(Game::from_link(&" ".repeat(MAX_LINK_BYTES + 1)), Err(LinkError::TooLong));
    let too_many = format!("repetitions=0&moves={}", "1".repeat(1_000_001));
    assert_eq!(Game::from_link(&too_many).unwrap_err().code(), "LIMIT");
}

#[test]
fn a_save_of_format_1_opens_whole() {
    let game = Game::from_save(include_str!("../data/save-1.txt")).unwrap();
    assert_eq!(game.link(), "rules=push-up&rows=2&tie=draw&seats=human,casual&moves=444");
    assert_eq!(game.seats(), [Seat::Human, Seat::Computer(Level::Casual)]);
    assert_eq!(game.undone_moves().map(|made| made.cell.col).collect::<Vec<_>>(), [4, 0]);
}

#[test]
fn a_link_pasted_with_its_title_is_not_taken_for_a_save() {
    for text in ["Upfour https://example.org/#moves=45", "Upfour\nhttps://example.org/#moves=45"] {
        assert_eq!(game("").import(text), Ok(game("moves=45")));
    }
}

#[test]
fn other_saves_are_refused() {
    assert_eq!(Game::from_save("upfour 3\n"), Err(SaveError::Newer("3".into())));
    for damaged in
        ["", "upfour 1\nmoves=44", "upfour 1\nmoves=44\n3\n", "upfour 1\nmoves=44\n0\nmore"]
    {
        assert_eq!(Game::from_save(damaged), Err(SaveError::Damaged), "{damaged:?}");
    }
}

#[test]
fn a_link_is_found_in_the_message_around_it() {
    let messages = [
        "https://example.org/#moves=45.",
        "(see https://example.org/#moves=45)",
        "<https://example.org/#moves=45>!",
        "Your turn: https://example.org/#moves=45, and good luck",
        "Game https://example.org/#moves=45 is on\nSee you",
        "\"https://example.org/#moves=4 5\"",
        "moves=45%22",
    ];
    for text in messages {
        assert_eq!(game("").import(text), Ok(game("moves=45")), "{text}");
    }
    assert_eq!(game("#rules=classic).").link(), "rules=classic");
    assert!(game("").import("#moves=4 5 x").is_err());
}

#[test]
fn an_export_opens_without_its_first_line_or_its_line_breaks() {
    let mut exported = game("moves=445362");
    exported.go_to(4);
    let format_2 = exported.to_save();
    let texts = [
        "rules=push-up&moves=445362\n2",
        "upfour 1 rules=push-up&moves=445362 2",
        format_2.split_once('\n').unwrap().1,
        &format_2.replace('\n', " "),
    ];
    for text in texts {
        assert_eq!(game("").import(text).as_ref(), Ok(&exported), "{text}");
    }
}

#[test]
fn what_is_no_game_is_not_guessed_at() {
    assert_eq!(game("").import("\u{fffd}PNG\r\n\u{1a}\n\0\0\0\rIHDR"), Err(SaveError::NotText));
    assert_eq!(game("").import("https://example.org/#moves=4453\n62"), Err(SaveError::Broken));
}
