use upfour::{Game, Player, Position, Record, SaveError, Setup, SetupError, Status};

use crate::game;

fn lines(record: &Record) -> Vec<String> {
    let ends = record.other_lines().map(|line| line.game().unwrap().move_string());
    let mut lines: Vec<_> = ends.collect();
    lines.sort();
    lines
}

#[test]
fn a_save_of_format_2_opens_whole() {
    let text = include_str!("../data/save-2.txt");
    for text in
        [text.into(), text.to_uppercase(), text.replace('\n', " "), text.replace('\n', "\r\n\r\n")]
    {
        let record = Record::from_save(&text).unwrap();
        assert_eq!(record.link(), "rules=classic&seats=human,casual&moves=4455");
        assert_eq!(record.checked_game().unwrap().undone_moves().len(), 2);
        assert_eq!(lines(&record), ["4413", "4417", "4455661"]);
    }
}

#[test]
fn a_save_that_is_cut_short_or_garbled_is_refused() {
    let text = include_str!("../data/save-2.txt").trim_end();
    for length in "upfour 2".len()..text.len() {
        assert_eq!(Record::from_save(&text[..length]).err(), Some(SaveError::Damaged), "{length}");
    }
    for word in ["undone=3", "branch=3:1", "branch=1", "colour=red"] {
        let text = format!("upfour 2 game rules=classic&moves=44 {word} end");
        assert_eq!(Record::from_save(&text).err(), Some(SaveError::Damaged), "{word}");
    }
    let late =
        Record::from_save("upfour 2 game rules=classic&moves=12 branch=1:7171717 end").unwrap();
    assert_eq!(
        late.checked_game().unwrap_err().to_string(),
        "move 8 cannot be played: the game is over"
    );
}

#[test]
fn a_record_keeps_every_move_through_merges_and_saves() {
    let mut random = fastrand::Rng::with_seed(12);
    for link in ["rows=3&cols=3", "rules=classic&cols=12&players=3"].repeat(40) {
        let mut games = [game(link), game(link)];
        let mut records = games.each_ref().map(Record::from);
        let mut seen = std::collections::HashSet::new();
        for _ in 0..60 {
            let side = random.usize(..2);
            let game = &mut games[side];
            let _ = if random.bool() { game.play(random.usize(..3)) } else { game.undo() };
            let _ = game.play(random.usize(..6));
            records[side].follow(game);
            seen.extend((1..=game.moves().len()).map(|count| {
                game.moves().take(count).map(|made| made.cell.col).collect::<Vec<_>>()
            }));
            game.undo().ok();
            records[side].follow(game);
        }
        let [mut ours, theirs] = records;
        assert!(ours.merge(&theirs));
        let reread = Record::from_save(&ours.to_save()).unwrap();
        assert_eq!(reread.move_count(), seen.len());
        assert_eq!(lines(&reread), lines(&ours));
        assert_eq!(reread.checked_game().unwrap(), games[0]);
    }
    assert!(!Record::from(&game("")).merge(&Record::from(&game("rows=5"))));
}

#[test]
fn an_endless_game_reopens_as_one() {
    let endless = Game::endless(upfour::Settings::classic()).unwrap();
    let mut game = endless.with_moves("1212121212").unwrap();
    game.undo().unwrap();
    let text = game.to_save();
    assert_eq!(text, "upfour 2\ngame rules=classic&moves=1212121212 play=endless undone=1\nend\n");
    assert_eq!(Game::from_save(&text).as_ref(), Ok(&game));

    let mut record = Record::from(&game);
    game.play(6).unwrap();
    record.follow(&game);
    assert_eq!(record.checked_game(), Ok(game));
    assert_eq!(lines(&record), ["1212121212"]);
    assert!(!Record::from(&crate::game("rules=classic")).merge(&record));
}

#[test]
fn a_game_goes_on_from_a_set_up_position() {
    let mut game = game("rules=classic&board=......./...O.../..XXO..&moves=2");
    assert_eq!(game.link(), "rules=classic&board=...O.../..XXO..&turn=X&moves=2");
    assert_eq!(Game::from_save(&game.to_save()).as_ref(), Ok(&game));
    game.play(6).and_then(|_| game.play(0)).unwrap();
    assert_eq!(game.status(), Status::Won(Player::X));
    game.go_to(0);
    assert_eq!((game.grid(), game.status()), (game.start().grid(), Status::NotStarted));

    assert_eq!(crate::game("players=3&board=XA.....").turn(), Player::O);
    assert_eq!(crate::game("turn=o&moves=1").link(), "rules=push-up&board=&turn=O&moves=1");
    assert!(crate::game("rules=classic&rows=1&cols=2&board=XO").status().is_over());
}

#[test]
fn a_setup_that_is_no_position_names_its_cause() {
    let cases = [
        ("X....../.O.....", SetupError::Floating(1)),
        ("X....../XO", SetupError::Width { row: 2, cols: 7 }),
        ("A......", SetupError::Mark("A".into())),
        ("...O.../..OX.../.OXX.../OXXO...", SetupError::Line(Player::O)),
        (&"......./".repeat(7), SetupError::Height(6)),
    ];
    for (board, cause) in cases {
        assert_eq!(Position::new(Setup { board: board.into(), ..Setup::default() }), Err(cause));
    }
    assert!(Game::from_link("turn=A").is_err());
}
