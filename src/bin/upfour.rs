//! The `upfour` tool.

fn main() -> std::process::ExitCode {
    upfour::cli::run()
}
