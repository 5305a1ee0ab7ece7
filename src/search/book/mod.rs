//! The opening books for 6 by 7: exact values of early positions.

#[cfg(feature = "cli")]
mod builder;

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::search::bits::Bits;
use crate::search::shape::{Layout, Shape, Standard};
use crate::{Rules, Settings, Tie};

/// The most discs in a position whose code fits in 32 bits.
const MAX_PLIES: u32 = 12;

/// The exact values of early positions on 6 by 7, for the mover, whoever that is.
///
/// In classic they are scores. In push-up they are the plies to a win, negative for a loss, or 0.
///
/// As bytes it is a list of LEB128 numbers: for each ply up to 12, how many positions have been
/// looked at; the number of entries; the differences between their sorted codes; their values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    examined: [u32; MAX_PLIES as usize + 1],
    entries: Vec<(u32, i8)>,
}

/// A number that only this position and its mirror image have. It grows with the disc count.
///
/// Its high bits give the columns' heights in unary, and its low bits the discs' colours.
fn code(mover: u64, filled: u64) -> u32 {
    let one_way = |mover: u64, filled: u64| {
        let (mut heights, mut colours) = (0, 0);
        for col in 0..Standard.cols() {
            let height = (filled & Standard.column(col)).count();
            heights = (heights << 1 | 1) << height;
            colours =
                colours << height | (mover & Standard.column(col)) >> (col * Standard.stride());
        }
        (heights << filled.count() | colours) as u32
    };
    one_way(mover, filled).min(one_way(Standard.mirror(mover), Standard.mirror(filled)))
}

impl Book {
    /// The book that comes with the solver for these settings. For most it is empty.
    pub fn built_in(settings: &Settings) -> Cow<'static, Self> {
        fn read(bytes: &[u8]) -> Book {
            Book::from_bytes(bytes).expect("a built-in book is whole")
        }
        static CLASSIC: LazyLock<Book> = LazyLock::new(|| read(include_bytes!("classic.bin")));
        if !Self::suits(settings) {
            return Cow::default();
        }
        match (settings.rules, settings.tie) {
            (Rules::Classic, _) => Cow::Borrowed(&CLASSIC),
            (_, Tie::PusherWins) => Cow::Owned(read(include_bytes!("pusher-wins.bin"))),
            (_, Tie::PusherLoses) => Cow::Owned(read(include_bytes!("pusher-loses.bin"))),
            (_, Tie::Draw) => Cow::default(),
        }
    }

    /// Whether games with these settings can have a book.
    fn suits(settings: &Settings) -> bool {
        matches!(Layout::of(settings), Ok(Layout::Standard))
            && (settings.rules == Rules::Classic || !settings.full_board_draws())
    }

    /// Reads what [`Self::to_bytes`] wrote. Anything else gives `None`.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let unsigned = |bytes: &mut &[u8]| u32::try_from(leb128::read::unsigned(bytes).ok()?).ok();
        let mut book = Self::default();
        for count in &mut book.examined {
            *count = unsigned(&mut bytes)?;
        }
        let mut code = 0u32;
        for _ in 0..unsigned(&mut bytes)? {
            code = code.checked_add(unsigned(&mut bytes)?)?;
            book.entries.push((code, 0));
        }
        for (_, score) in &mut book.entries {
            *score = leb128::read::signed(&mut bytes).ok()?.try_into().ok()?;
        }
        bytes.is_empty().then_some(book)
    }

    /// The book as a file.
    #[cfg(feature = "cli")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut previous = 0;
        let steps =
            self.entries.iter().map(|&(code, _)| code - std::mem::replace(&mut previous, code));
        for number in self.examined.into_iter().chain([self.entries.len() as u32]).chain(steps) {
            leb128::write::unsigned(&mut bytes, number.into()).expect("a vector takes any bytes");
        }
        for &(_, score) in &self.entries {
            leb128::write::signed(&mut bytes, score.into()).expect("a vector takes any bytes");
        }
        bytes
    }

    /// The number of positions with a value.
    #[cfg(feature = "cli")]
    pub fn position_count(&self) -> usize {
        self.entries.len()
    }
}

/// A book as the search consults it.
#[derive(Clone)]
pub(super) struct Lookup {
    book: Cow<'static, Book>,
    /// The fewest empty cells in a position that may have a value.
    least_empties: i32,
}

impl Lookup {
    pub fn new(book: Cow<'static, Book>) -> Self {
        let deepest = book.examined.iter().rposition(|&count| count != 0);
        let least_empties =
            deepest.map_or(i32::MAX, |plies| Standard.cells().count() as i32 - plies as i32);
        Self { book, least_empties }
    }

    #[inline(always)]
    pub fn value<B: Bits>(&self, mover: B, waiter: B, empties: i32) -> Option<i32> {
        if empties < self.least_empties {
            return None;
        }
        self.find(mover.low_word(), (mover | waiter).low_word())
    }

    #[inline(never)]
    fn find(&self, mover: u64, filled: u64) -> Option<i32> {
        let entries = &self.book.entries;
        let index = entries.binary_search_by_key(&code(mover, filled), |&(code, _)| code).ok()?;
        Some(entries[index].1.into())
    }
}

#[cfg(all(test, feature = "cli"))]
#[test]
fn a_book_survives_its_bytes() {
    let book = Book::built_in(&Settings::classic());
    let bytes = book.to_bytes();
    assert_eq!(Book::from_bytes(&bytes).as_ref(), Some(&*book));
    assert_eq!(Book::from_bytes(&bytes[..bytes.len() - 1]), None);
}
