//! Clocks that both players can trust.

use upfour::live::{Ending, Intent};
use upfour::session::NetworkCommand;

use super::world::{World, key};

/// Red, in tab 0, is to move, and has spent a second on it.
fn clocked(seconds: u32) -> World {
    let mut world = World::pair("rules=classic", Some((seconds, 2)));
    world.play("44");
    world
}

/// Each side's seconds, on a tab's screen.
fn times(world: &World, tab: usize) -> Vec<u32> {
    world.view(tab).sides.iter().map(|side| side.time.unwrap().div_ceil(1000)).collect()
}

fn endings(world: &World) -> Vec<Option<Ending>> {
    world.open_tabs().into_iter().map(|tab| world.room(tab).ending()).collect()
}

fn reconnect(world: &mut World, tab: usize) {
    world.network.stalled.clear();
    world.tell(tab, NetworkCommand::Wake);
    world.wait(2000);
}

#[test]
fn clocks_count_each_players_own_time_through_a_reload() {
    let mut world = clocked(10);
    world.wait(3000).close(0);
    let tab = world.open_tab(0);
    world.wait(1000).play("4");
    assert_eq!([times(&world, tab), times(&world, 1)], [[10 - 5 + 2, 9]; 2]);
    world.wait(10_000);
    assert_eq!(endings(&world), [Some(Ending::OutOfTime(1)); 2]);
}

#[test]
fn after_a_cut_of_any_length_the_screens_agree_and_nobody_loses_with_time_showing() {
    for (cut, seconds) in [(1, 3), (1, 7), (1, 20), (1, 40), (1, 60), (0, 7), (0, 40)] {
        let mut world = clocked(60);
        world.network.stalled.push(cut);
        world.act(0, Intent::Move(0));
        reconnect(world.wait(1000 * seconds), cut);
        while world.view(1).ending.is_none() {
            let shown = [times(&world, 0)[1], times(&world, 1)[1]];
            assert!(shown[0].abs_diff(shown[1]) <= 2, "{cut} for {seconds} s: {shown:?}");
            let is_over = world.wait(1000).view(1).ending.is_some();
            assert_eq!(is_over, shown[1] <= 1, "{cut} for {seconds} s: {shown:?}");
        }
    }
}

#[test]
fn a_player_who_returns_to_the_others_turn_sees_how_much_of_it_has_gone() {
    let mut world = clocked(60);
    world.play("4").close(0);
    world.play("4").wait(1000);
    let red = world.open_tab(0);
    world.wait(1000).close(1);
    world.step(red, Intent::Move(0)).close(red);
    let yellow = world.wait(20_000).open_tab(1);
    let red = world.wait(15_000).open_tab(0);
    world.wait(1000);
    assert_eq!(times(&world, red), times(&world, yellow));
    assert_eq!(times(&world, red)[1], 61 - 16);
}

#[test]
fn a_step_of_the_system_clock_changes_nothing_in_any_tab_or_after_a_reload() {
    for (device, step) in [(0, 3_600_000), (0, -3_600_000), (1, 3_600_000), (1, -3_600_000)] {
        let mut world = clocked(60);
        let second = world.open_tab(device);
        world.wait(4000).devices[device].browser.0.borrow_mut().skew += step;
        world.wait(5000).close(device);
        let third = world.open_tab(device);
        world.wait(1000);
        assert_eq!([1 - device, second, third].map(|tab| times(&world, tab)), [[49, 60]; 3]);
        assert_eq!(endings(world.wait(48_000)), [None; 3]);
        assert_eq!(endings(world.wait(5000)), [Some(Ending::OutOfTime(0)); 3]);
    }
}

#[test]
fn a_device_that_has_slept_tells_the_other_its_time() {
    let mut world = clocked(60);
    world.windows[0].is_open = false;
    world.wait(30_000).windows[0].is_open = true;
    world.devices[0].browser.0.borrow_mut().slept += 30_000;
    world.wait(2000);
    assert_eq!([times(&world, 0), times(&world, 1)], [[57, 60]; 2]);
    assert_eq!(endings(world.wait(56_000)), [None; 2]);
}

#[test]
fn a_takeback_gives_back_its_increments() {
    let mut world = World::pair("rules=classic", Some((60, 20)));
    world.play("44");
    for _ in 0..3 {
        world.play("55").step(0, Intent::TakeBack).act(1, Intent::Accept);
        world.wait(0);
        assert_eq!(
            (&*world.moves(0), times(&world, 0), times(&world, 1)),
            ("44", vec![60; 2], vec![60; 2])
        );
    }
}

#[test]
fn an_inviters_clock_waits_until_they_have_moved_against_someone() {
    let mut world = World::new("rules=classic", 0, Some((10, 0)), 1, 1);
    world.play("4").close(0);
    let friend = world.add_device();
    world.wait(1000).play("5").wait(60_000);
    let host = world.open_tab(0);
    assert_eq!(endings(world.wait(60_000)), [None; 2]);
    world.play("45").wait(3000);
    assert_eq!([times(&world, host), times(&world, friend)], [[6, 10]; 2]);
}

#[test]
fn a_move_that_crosses_a_flag_stays_on_the_board_and_loses() {
    let mut world = clocked(10);
    world.close(0);
    assert_eq!(endings(world.wait(17_000)), [Some(Ending::OutOfTime(0))]);

    let mut world = clocked(10);
    world.network.stalled.push(0);
    world.step(0, Intent::Move(0)).wait(17_000);
    assert_eq!(world.room(0).ending(), None, "a player who is cut off claims nothing");
    reconnect(&mut world, 0);
    assert_eq!(endings(&world), [Some(Ending::OutOfTime(0)); 2]);
    assert_eq!([world.moves(0), world.moves(1)], ["441"; 2]);
}

#[test]
fn a_flag_that_cannot_have_fallen_is_disputed() {
    let mut world = clocked(10);
    world.close(1);
    let forged = format!("{}flag:2,", world.room(1).own_log().text());
    world.forge(key(2), &forged, 0..1);
    assert_eq!(endings(world.wait(1000)), [Some(Ending::Disputed(0))]);
    assert_eq!(world.room(0).series.wins, [0, 0]);
}

#[test]
fn sleep_saves_no_game_and_loses_none_with_time_showing() {
    for (moves, seconds) in [("4", 600), ("", 600), ("", 40)] {
        let mut world = clocked(60);
        world.play(moves).windows[1].is_open = false;
        world.network.stalled.push(1);
        world.play(if moves.is_empty() { "4" } else { "" }).wait(1000 * seconds);
        world.windows[1].is_open = true;
        world.devices[1].browser.0.borrow_mut().slept += 1000 * seconds;
        reconnect(&mut world, 1);
        let lost = (seconds > 60).then_some(Ending::OutOfTime(1));
        assert_eq!(endings(world.wait(50_000)), [lost; 2], "{moves} {seconds}");
    }
}
