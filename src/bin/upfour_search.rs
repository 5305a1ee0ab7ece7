//! The wasm that the page's worker loads: the facade with the search. `www/computer/worker.js` drives it.

fn main() {
    upfour::web::report_panics();
}
