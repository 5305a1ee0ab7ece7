//! Each reason's guarantee in docs/reasons.md, checked by playing moves.

use std::collections::BTreeSet;

use upfour::search::{Budget, Computer};
use upfour::why::{Explanation, Reason, explain};
use upfour::{Cell, Game, Level, Player, Position, Rules, Setup};

use crate::game;
use crate::naive::play_on;

fn after(game: &Game, columns: &[usize]) -> Game {
    let mut game = game.clone();
    columns.iter().for_each(|&col| _ = game.play(col).unwrap());
    game
}

fn replies(game: &Game) -> impl Iterator<Item = (usize, Game)> {
    (0..game.settings().cols).filter_map(|col| {
        let mut next = game.clone();
        next.play(col).ok().map(|_| (col, next))
    })
}

/// The columns that win for `player` on a copy of the board where it is their turn.
fn threats(game: &Game, player: Player) -> Vec<usize> {
    let board = game.to_string().replace('\n', "/");
    let setup = Setup { settings: *game.settings(), board, turn: Some(player) };
    let copy = Game::from(Position::new(setup).unwrap());
    let wins = replies(&copy).filter(|(_, next)| next.status().winner() == Some(player));
    wins.map(|(col, _)| col).collect()
}

fn every_reply_loses(game: &Game, winner: Player) -> bool {
    replies(game).all(|(_, next)| match next.status().is_over() {
        true => next.status().winner() == Some(winner),
        false => !threats(&next, winner).is_empty(),
    })
}

/// Whether the cell is empty, and the only one that `player` lacks of some line.
fn is_winning_cell(game: &Game, player: Player, cell: Cell) -> bool {
    let connect = game.settings().connect as isize;
    let owns = |up: isize, right: isize| {
        let (row, col) = (cell.row as isize + up, cell.col as isize + right);
        (up, right) == (0, 0)
            || game.grid().get(Cell { row: row as usize, col: col as usize }) == Some(player)
    };
    let completes = |(up, right): (isize, isize)| {
        (1 - connect..=0).any(|first| (first..first + connect).all(|at| owns(at * up, at * right)))
    };
    game.grid().get(cell).is_none() && [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(completes)
}

fn check(game: &Game, why: &Explanation) {
    let mut before = game.clone();
    let played = before.undo().unwrap();
    let Explanation { reason, player, ref columns, preparation, .. } = *why;
    let (start, line) =
        if why.is_missed { (&before, &why.better) } else { (game, &why.refutation) };
    let at = |plies: usize| after(start, &line[..plies]);
    let cell = || Cell { row: why.row.unwrap(), col: columns[0] };
    let is_classic = game.settings().rules == Rules::Classic;
    let threatens_from = |first: usize| {
        (2 * first + 1..line.len()).step_by(2).all(|plies| !threats(&at(plies), player).is_empty())
    };
    assert_ne!(why.better[0], played.cell.col);
    after(game, &why.refutation);
    after(&before, &why.better);
    if !matches!(reason, Reason::SpoiltThreat | Reason::NewThreat | Reason::Unfinished) {
        let end = at(line.len());
        assert_eq!(end.status().winner(), Some(player));
        assert_eq!(player == played.disc, why.is_missed);
        let made = end.moves().skip(start.moves().len());
        assert_eq!(made.filter(|made| made.disc == player).count(), why.moves);
    }
    for &cell in &why.cells {
        let disc = start.grid().get(cell);
        assert!(disc == Some(player) || (is_classic && disc.is_none()), "{cell:?}");
    }
    let has_waited = || {
        let is_made = |moves: usize| is_winning_cell(&at((2 * moves).max(1) - 1), player, cell());
        is_made(preparation) && !(0..preparation).any(is_made) && why.cells.contains(&cell())
    };
    let holds = match reason {
        Reason::MissedWin => why.is_missed && line == columns,
        Reason::LiftedIntoLine => line.is_empty() && !is_classic,
        Reason::OpenThreat => {
            [&before, game].iter().all(|game| threats(game, player).contains(&columns[0]))
        }
        Reason::LosingBlock | Reason::LiftedIntoThreat | Reason::PlayedUnder => {
            let [old, new] = [&before, game].map(|game| threats(game, player));
            let is_its_kind = match reason {
                Reason::PlayedUnder => is_classic && columns[0] == played.cell.col,
                _ => !is_classic && old.is_empty() == (reason == Reason::LiftedIntoThreat),
            };
            is_its_kind && new.contains(&columns[0]) && old.iter().all(|col| !new.contains(col))
        }
        Reason::DoubleThreat
        | Reason::StackedThreat
        | Reason::UnstoppableThreat
        | Reason::NoSafeMove => {
            let is_its_kind = match (reason, &columns[..]) {
                (Reason::DoubleThreat, [_, _, ..]) | (Reason::NoSafeMove, []) => true,
                (Reason::StackedThreat, &[col]) => threats(&after(&at(1), &[col]), player) == [col],
                (Reason::UnstoppableThreat, [_]) => !is_classic,
                _ => false,
            };
            is_its_kind && threats(&at(1), player) == *columns && every_reply_loses(&at(1), player)
        }
        Reason::RunOfThreats => line.len() > 3 && threatens_from(0),
        Reason::PreparedAttack => {
            columns.len() == preparation
                && (0..preparation).all(|index| columns[index] == line[2 * index])
                && threatens_from(preparation)
                && !threatens_from(preparation - 1)
        }
        Reason::SpoiltThreat => {
            player == played.disc
                && is_winning_cell(&before, player, cell())
                && at(1).last_move().unwrap().cell == cell()
        }
        Reason::OddThreat | Reason::EvenThreat => {
            let last_turn = at(line.len() - 2);
            has_waited()
                && ((cell().row + 1) % 2 == 1) == (reason == Reason::OddThreat)
                && threats(&last_turn, player).is_empty()
                && every_reply_loses(&last_turn, player)
                && at(line.len()).last_move().unwrap().cell == cell()
        }
        Reason::WaitingThreat => {
            let last_turn = at(line.len() - 2);
            has_waited()
                && preparation + 3 <= why.moves
                && threats(&last_turn, player).contains(&cell().col)
                && cell().row <= last_turn.grid().height(cell().col) + 1
                && every_reply_loses(&last_turn, player)
        }
        Reason::NewThreat => {
            let lines = [[&[played.cell.col][..], &why.refutation].concat(), why.better.clone()];
            let shows = |line: &Vec<usize>| {
                let games = (0..=line.len().min(4)).map(|plies| after(&before, &line[..plies]));
                games.take_while(|game| !game.status().is_over()).any(|game| match is_classic {
                    true => is_winning_cell(&game, player, cell()),
                    false => threats(&game, player).contains(&columns[0]),
                })
            };
            lines.each_ref().map(shows) == [!why.is_missed, why.is_missed]
        }
        Reason::NoShortReason | Reason::Unfinished => true,
    };
    assert!(holds, "the reason is false");
}

/// Checks the mistakes of seeded games, and returns their reasons.
fn reasons(link: &str, games: u64) -> BTreeSet<Reason> {
    let mut computer = Computer::new(game(link).settings(), 4 << 20);
    let mut seen = BTreeSet::new();
    for seed in 0..games {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = play_on(game(link), random.usize(4..24), &mut random);
        while !game.status().is_over() && game.moves().len() < 45 {
            // Every column is judged, as the rarer reasons seldom come up in play.
            for (_, tried) in replies(&game) {
                let review = computer.review(&tried, &mut Budget::nodes(3_000)).unwrap();
                if review.mistake.is_some() {
                    let budget = &mut Budget::nodes(300_000);
                    let why = explain(&mut computer, &tried, &review, budget).unwrap();
                    println!("{}: {why:?}", tried.link());
                    check(&tried, &why);
                    seen.insert(why.reason);
                }
            }
            let level = [Level::Beginner, Level::Casual][seed as usize % 2];
            let col = computer.choose(&game, level, random.u64(..), &mut Budget::unlimited());
            game.play(col.unwrap()).unwrap();
        }
    }
    seen
}

fn assert_has(seen: BTreeSet<Reason>, wanted: &[Reason]) {
    let missing: Vec<_> = wanted.iter().filter(|reason| !seen.contains(reason)).collect();
    assert!(missing.is_empty(), "no game had {missing:?}");
}

#[test]
fn classic_reasons_are_true() {
    use Reason::*;
    let tactics = [MissedWin, OpenThreat, PlayedUnder, DoubleThreat, StackedThreat, NoSafeMove];
    let plans = [RunOfThreats, SpoiltThreat, PreparedAttack, OddThreat, EvenThreat, WaitingThreat];
    assert_has(
        reasons("rules=classic&rows=5&cols=6", 80),
        &[&tactics[..], &plans, &[NewThreat]].concat(),
    );
}

#[test]
fn push_up_reasons_are_true_under_each_tie_rule() {
    use Reason::*;
    let at_once = [MissedWin, LiftedIntoLine, OpenThreat, LosingBlock, LiftedIntoThreat];
    let later = [DoubleThreat, UnstoppableThreat, RunOfThreats, PreparedAttack];
    let links = ["tie=pusher-wins", "tie=pusher-loses", "tie=draw"];
    assert_has(
        links.iter().flat_map(|link| reasons(link, 40)).collect(),
        &[&at_once[..], &later].concat(),
    );
}

#[test]
fn reasons_are_true_where_no_exact_solver_reaches() {
    for link in [
        "rules=classic&players=3&connect=3",
        "players=3&connect=3",
        "rules=classic&connect=5&cols=9",
        "rules=classic&board=XX..O../XO.XO..&turn=O",
        "board=OO.....&repetitions=2&rows=4",
    ] {
        assert_has(reasons(link, 6), &[Reason::MissedWin]);
    }
}

#[test]
fn with_no_budget_only_a_win_at_once_is_explained() {
    let explained = |link| {
        let game = game(link);
        let mut computer = Computer::new(game.settings(), 4 << 20);
        let review = computer.review(&game, &mut Budget::unlimited()).unwrap();
        let mut fresh = Computer::new(game.settings(), 4 << 20);
        explain(&mut fresh, &game, &review, &mut Budget::nodes(0)).unwrap().reason
    };
    assert_eq!(explained("rules=classic&moves=1"), Reason::Unfinished);
    assert_eq!(explained("rules=classic&moves=4141417"), Reason::MissedWin);
}
