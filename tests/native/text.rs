use upfour::{Game, LinkError, MAX_LINK_BYTES, SaveError, Seat};

use crate::game;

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
    assert_eq!(game.seats(), [Seat::Human, Seat::Casual]);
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
    assert_eq!(Game::from_save("upfour 2\n"), Err(SaveError::Newer("2".into())));
    for damaged in
        ["", "upfour 1\nmoves=44", "upfour 1\nmoves=44\n3\n", "upfour 1\nmoves=44\n0\nmore"]
    {
        assert_eq!(Game::from_save(damaged), Err(SaveError::Damaged), "{damaged:?}");
    }
}
