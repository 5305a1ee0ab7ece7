//! Live play, on a simulated network.

mod cases;
mod network;
mod simulation;
mod world;
