//! Times each feature through the library and the tool, and prints JSON for `report.js`.
//!
//! `scripts/bench [SEED]` runs it.

mod games;
mod library;
#[path = "../../tests/native/naive.rs"]
#[expect(dead_code, reason = "only its random games are needed")]
mod naive;
mod timing;
mod tool;

use serde_json::json;

fn main() {
    let seed = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(1);
    let results = games::seeded(seed).map(|(name, game)| {
        eprintln!("{name}: Rust and the tool");
        let times = json!({ "Rust": library::times(&game), "tool": tool::times(&game) });
        json!({ "name": name, "link": game.link(), "times": times })
    });
    println!("{}", json!(results.collect::<Vec<_>>()));
}
