use upfour::{Board, BoardError, Cell, Change, Direction, Rules, SparseBoard};

#[test]
fn a_snapshot_is_top_row_first_and_independent() {
    let mut board = Board::new(Rules::Classic, 3, 4, '0').unwrap();
    board.drop('R', 1).unwrap();
    let earlier = board.snapshot().unwrap();
    board.drop('🟡', 1).unwrap();
    assert_eq!(earlier, ["0000", "0000", "0R00"]);
    assert_eq!(board.snapshot().unwrap(), ["0000", "0🟡00", "0R00"]);
}

#[test]
fn a_full_classic_column_stays_and_makes_no_line() {
    let mut board = Board::new(Rules::Classic, 1, 1, '.').unwrap();
    board.drop('R', 0).unwrap();
    assert!(board.made_line(1));
    assert_eq!(board.drop('Y', 0), Ok(None));
    assert!(board.is_full() && board.is_column_full(0) && !board.made_line(1));
    assert_eq!(board.snapshot().unwrap(), ["R"]);
}

#[test]
fn a_push_says_what_moved() {
    let mut board = Board::new(Rules::PushUp, 2, 1, '.').unwrap();
    "abc".chars().for_each(|disc| assert!(board.drop(disc, 0).unwrap().is_some()));
    let change = Change { disc: 'c', cell: Cell { row: 0, col: 0 }, lifted: 1, ejected: Some('a') };
    assert_eq!(board.last_change(), Some(change));
    assert_eq!(board.column(0), ['c', 'b']);
}

#[test]
fn bad_requests_are_errors_and_change_nothing() {
    let mut board = Board::new(Rules::PushUp, 2, 2, '.').unwrap();
    board.drop('R', 0).unwrap();
    let before = board.clone();
    for disc in ["", "RY", "."] {
        assert_eq!(board.drop_text(disc, 0), Err(BoardError::Disc(disc.into())));
    }
    assert_eq!(board.drop('R', 2), Err(BoardError::Column(2)));
    assert_eq!(board, before);
    assert_eq!(Board::new(Rules::PushUp, 0, 2, '.'), Err(BoardError::NoCells));
    assert_eq!(Board::new(Rules::PushUp, 6, 1_000_000_000, '.'), Err(BoardError::TooWide));
}

#[test]
fn a_sparse_board_has_a_billion_columns() {
    const COLS: usize = 1_000_000_000;
    let mut board = SparseBoard::sparse(Rules::PushUp, COLS, COLS, '.').unwrap();
    for col in COLS - 4..COLS {
        assert!(!board.made_line(4));
        board.drop('R', col).unwrap();
    }
    assert!(board.made_line(4) && !board.is_full());
    assert_eq!(board.lines_made(4)[0].start, Cell { row: 0, col: COLS - 4 });
    assert_eq!(board.snapshot(), Err(BoardError::SnapshotTooLarge));

    let mut board = SparseBoard::sparse(Rules::Classic, 2, COLS, '.').unwrap();
    board.drop('R', COLS - 1).unwrap();
    assert_eq!(board.snapshot_of(COLS - 2..COLS).unwrap(), ["..", ".R"]);
}

#[test]
fn every_possible_line_is_found_on_boards_that_are_not_square() {
    for (rows, cols) in [(4, 7), (7, 4)] {
        let mut found = 0;
        for (direction, (up, right)) in
            Direction::ALL.into_iter().zip([(1, 0), (0, 1), (1, 1), (-1, 1)])
        {
            for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
                if !(0..rows).contains(&(row + 3 * up)) || col + 3 * right >= cols {
                    continue;
                }
                let mut board =
                    Board::new(Rules::Classic, rows as usize, cols as usize, '.').unwrap();
                let mut fillers = 'a'..;
                for (row, col) in
                    (0..4).map(|step| ((row + step * up) as usize, (col + step * right) as usize))
                {
                    while board.height(col) < row {
                        board.drop(fillers.next().unwrap(), col).unwrap();
                    }
                    board.drop('R', col).unwrap();
                }
                let lines = board.lines_made(4);
                let described: Vec<_> =
                    lines.iter().map(|line| (line.start, line.direction, line.length)).collect();
                assert_eq!(
                    described,
                    [(Cell { row: row as usize, col: col as usize }, direction, 4)]
                );
                found += 1;
            }
        }
        assert_eq!(found, 31);
    }
}
