//! Live play between sessions, on a simulated network.

mod attention;
mod clocks;
mod club;
mod courtesy;
mod games;
mod network;
mod relay;
mod simulation;
mod stored;
mod world;
