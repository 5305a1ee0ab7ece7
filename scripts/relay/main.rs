//! Starts a relay, prints its address, and runs until its input ends, so that it outlives nothing.

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};

use anyhow::{Context, Result};
use clap::Parser;
use nostr_relay_builder::builder::RateLimit;
use nostr_relay_builder::{LocalRelay, RelayBuilder};

#[derive(Parser)]
struct Options {
    /// Where to listen; 0.0.0.0 is every network
    #[arg(long, default_value = "127.0.0.1")]
    address: IpAddr,
    /// By default, any that is free
    #[arg(long, default_value_t = 0)]
    port: u16,
    /// What one connection may send before it is refused
    #[arg(long, default_value_t = 60)]
    events_a_minute: u32,
}

#[tokio::main]
async fn main() -> Result<()> {
    let Options { address, port, events_a_minute } = Options::parse();
    let free = TcpListener::bind((address, port)).and_then(|listener| listener.local_addr());
    let port = free.with_context(|| format!("cannot listen on {address}"))?.port();
    let limit = RateLimit { notes_per_minute: events_a_minute, ..RateLimit::default() };
    let relay = LocalRelay::new(RelayBuilder::default().addr(address).port(port).rate_limit(limit));
    relay.run().await?;
    println!("ws://{}", SocketAddr::new(address, port));
    tokio::task::spawn_blocking(|| io::copy(&mut io::stdin(), &mut io::sink())).await??;
    Ok(())
}
