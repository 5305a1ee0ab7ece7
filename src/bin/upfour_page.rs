//! The wasm that the page loads: its session, without the facade.

/// Smaller than the standard one, which matters in the first download.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    upfour::web::report_panics();
}
