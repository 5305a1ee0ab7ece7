//! The wasm that the page loads: its session, without the facade.

fn main() {
    upfour::web::report_panics();
}
