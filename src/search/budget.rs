//! Counting a search's work, and stopping it.

/// The nodes between two questions to the caller: about a millisecond.
const POLL_INTERVAL: u64 = 1 << 13;

/// The search was stopped by its [`Budget`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

/// How long a search may go on. Clocks and cancellation come in through [`Budget::until`].
pub struct Budget<'a> {
    nodes: u64,
    next_poll: u64,
    node_limit: u64,
    /// The end of the allowance of [`Self::limited`].
    pause_at: u64,
    should_stop: Option<Box<dyn FnMut(u64) -> bool + 'a>>,
}

impl<'a> Budget<'a> {
    /// No limit.
    pub fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// Stops after `limit` nodes, or at the end of the few that are counted with the last.
    pub fn nodes(limit: u64) -> Self {
        Self {
            nodes: 0,
            next_poll: limit.min(POLL_INTERVAL),
            node_limit: limit,
            pause_at: u64::MAX,
            should_stop: None,
        }
    }

    /// Calls `should_stop` with the nodes so far, about once a millisecond, until it says `true`.
    pub fn until(should_stop: impl FnMut(u64) -> bool + 'a) -> Self {
        Self { should_stop: Some(Box::new(should_stop)), ..Self::unlimited() }
    }

    /// The nodes searched so far.
    pub fn spent(&self) -> u64 {
        self.nodes
    }

    /// Whether a search would stop at once.
    pub fn is_spent(&self) -> bool {
        self.nodes >= self.node_limit.min(self.pause_at)
    }

    /// [`Self::is_spent`] after a look at the clock, for before work that counts no nodes.
    pub(super) fn has_ended(&mut self) -> bool {
        self.poll().is_err()
    }

    /// Runs `work` for at most `nodes` more nodes, and says whether it used them all.
    pub(super) fn limited<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> T,
    ) -> (T, bool) {
        let outer = self.pause_at;
        self.pause_at = outer.min(self.nodes.saturating_add(nodes));
        self.next_poll = self.next_poll.min(self.pause_at);
        let result = (work(self), self.is_spent());
        self.pause_at = outer;
        result
    }

    /// Runs `work` for at most `nodes` more nodes if nothing else would ever stop it.
    pub(super) fn bounded<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.limited(if self.is_unlimited() { nodes } else { u64::MAX }, work).0
    }

    /// Whether the caller set neither a clock nor a number of nodes.
    pub(super) fn is_unlimited(&self) -> bool {
        self.should_stop.is_none() && self.node_limit == u64::MAX
    }

    /// Counts one node.
    #[inline(always)]
    pub(super) fn spend(&mut self) -> Result<(), Stopped> {
        self.spend_many(1)
    }

    /// Counts work that takes as long as `nodes` nodes of an exact solver.
    #[inline(always)]
    pub(super) fn spend_many(&mut self, nodes: u64) -> Result<(), Stopped> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        self.nodes += nodes;
        Ok(())
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        let nodes = self.nodes;
        if nodes >= self.node_limit || self.should_stop.as_mut().is_some_and(|stop| stop(nodes)) {
            self.node_limit = nodes;
            return Err(Stopped);
        }
        self.next_poll = self.node_limit.min(self.pause_at).min(nodes + POLL_INTERVAL);
        if nodes < self.pause_at { Ok(()) } else { Err(Stopped) }
    }
}
