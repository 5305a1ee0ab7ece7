//! The border between the two halves of the page's wasm. The first half comes before the board is
//! playable. The build moves whatever is reached only through [`later`] into the second.

use serde::{Serialize, Serializer};

/// Does work that the page asks for only once it has loaded the second half.
#[inline(never)]
pub fn later<T>(work: impl FnOnce() -> T) -> T {
    // The compiler must not merge this with a like function of the first half.
    std::hint::black_box(line!());
    work()
}

/// For a view that only the second half makes.
pub fn serialize<T: Serialize, S: Serializer>(view: &Option<T>, to: S) -> Result<S::Ok, S::Error> {
    match view {
        Some(view) => later(|| view.serialize(to)),
        None => to.serialize_none(),
    }
}
