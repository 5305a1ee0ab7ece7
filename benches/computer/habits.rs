//! Each level against each strategy of the panel.

use upfour::search::{Computer, DEFAULT_TABLE_BYTES};
use upfour::{Game, Level};

use crate::panel::{RULES, Rule, Strategy};
use crate::{LEVELS, Options};

const BOARDS: [&str; 3] = ["tie=pusher-loses", "tie=pusher-wins", "rules=classic"];

pub fn report(options: &Options) {
    for board in options.boards(&[&BOARDS]) {
        let settings = *Game::from_link(board).unwrap().settings();
        println!("\n{board}: the score, and the wins as X and as O, in percent");
        let is_asked = |rule: &Rule| {
            let name = format!("{rule:?}");
            options.rule.as_ref().is_none_or(|asked| asked.eq_ignore_ascii_case(&name))
        };
        for (rule, is_careful) in
            RULES.into_iter().filter(is_asked).flat_map(|rule| [(rule, false), (rule, true)])
        {
            let mut computer = Computer::new(&settings, DEFAULT_TABLE_BYTES);
            print!("| {rule:?}{} |", if is_careful { ", with care" } else { "" });
            for level in options.levels(&LEVELS) {
                // The two highest levels are far slower.
                let games = options.games / if level > Level::Strong { 10 } else { 2 } * 2;
                let [x, o] = [0, 1].map(|seat| {
                    let seeds = options.seeds(games).filter(|seed| seed % 2 == seat);
                    Strategy { rule, is_careful }.results(&mut computer, level, seeds)
                });
                let percent = |count: usize| 100.0 * count as f64 / games as f64;
                let score = percent(x[0] + o[0]) + percent(x[1] + o[1]) / 2.0;
                print!(" {score:.1} ({:.0}, {:.0}) |", percent(2 * x[0]), percent(2 * o[0]));
            }
            println!();
        }
    }
}
