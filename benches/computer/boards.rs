//! The boards on which strength and chances are measured.

/// The network is trained on the first four, and on none of the others.
pub const PANEL: [&str; 8] = [
    "rules=push-up&rows=8&cols=8&connect=5",
    "rules=push-up&rows=6&cols=9&connect=5",
    "rules=classic&rows=8&cols=9",
    "rules=classic&rows=6&cols=9&connect=5",
    "rules=push-up&rows=7&cols=9&connect=5",
    "rules=push-up&rows=9&cols=11&connect=5",
    "rules=classic&rows=9&cols=12",
    "rules=classic&rows=8&cols=11&connect=5",
];
pub const USUAL: [&str; 2] = ["rules=push-up", "rules=classic"];
/// Other programs seldom play these.
pub const EXTREME: [&str; 2] =
    ["rules=classic&rows=20&cols=20&connect=6", "rules=classic&rows=7&cols=9&players=3"];
