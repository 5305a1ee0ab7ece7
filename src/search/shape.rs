//! Where the cells of a board lie in a word.
//!
//! Columns follow one another, each with a spare bit on top that stops carries and lines:
//!
//! ```text
//!  6 13 20 27 34 41 48   spare
//!  5 12 19 26 33 40 47
//!  .  .  .  .  .  .  .
//!  0  7 14 21 28 35 42   bottom
//! ```

use super::Unsupported;
use super::bits::Bits;
use super::pair::Pair;
use crate::{Game, Player, Rules, Settings};

/// The longest shift that [`Bits::up`] and [`Bits::down`] take.
const LONGEST_STEP: u32 = 63;

/// The size of a board. [`Standard`] knows it at compile time.
pub(super) trait Shape: Copy + Send + Sync + 'static {
    type Bits: Bits;
    const IS_STANDARD: bool = false;

    fn rows(self) -> u32;
    fn cols(self) -> u32;
    /// 4, or in push-up perhaps 3.
    fn connect(self) -> u32;
    /// The bottom cell of every column.
    fn bottom(self) -> Self::Bits;
    /// The top row and every second row below it.
    fn even_rows(self) -> Self::Bits;

    /// Swaps left and right, spare bits included.
    #[inline(always)]
    fn mirror(self, bits: Self::Bits) -> Self::Bits {
        let column = self.column(0) << 1 | Self::Bits::ONE;
        (1..self.cols()).fold(bits & column, |mirrored, col| {
            mirrored << self.stride() | bits >> (col * self.stride()) & column
        })
    }

    #[inline(always)]
    fn stride(self) -> u32 {
        self.rows() + 1
    }

    /// The bits that a position's key takes.
    #[inline(always)]
    fn key_bits(self) -> u32 {
        self.stride() * self.cols()
    }

    #[inline(always)]
    fn spare(self) -> Self::Bits {
        self.bottom() << self.rows()
    }

    #[inline(always)]
    fn cells(self) -> Self::Bits {
        self.spare() - self.bottom()
    }

    #[inline(always)]
    fn column(self, col: u32) -> Self::Bits {
        self.column_above(Self::Bits::ONE << (col * self.stride()))
    }

    /// The column that stands on a bottom cell.
    #[inline(always)]
    fn column_above(self, bottom: Self::Bits) -> Self::Bits {
        (bottom << self.rows()) - bottom
    }

    /// The column of the first of `cells`.
    #[inline(always)]
    fn col_of(self, cells: Self::Bits) -> u32 {
        cells.first_index() / self.stride()
    }

    /// Every cell of the columns that hold one of `cells`.
    #[inline(always)]
    fn columns_of(self, cells: Self::Bits) -> Self::Bits {
        let carried = (cells + self.cells()) & self.spare();
        carried - (carried >> self.rows())
    }

    /// In each column, the cells up to and including the lowest of `cells`, or all if it has none.
    #[inline(always)]
    fn up_to_lowest(self, cells: Self::Bits) -> Self::Bits {
        let stops = cells | self.spare();
        (stops ^ (stops - self.bottom())) & self.cells()
    }

    /// The steps between neighbours in a falling line, a row and a rising line.
    #[inline(always)]
    fn sideways_steps(self) -> [u32; 3] {
        let across = self.step_across();
        [across - 1, across, across + 1]
    }

    /// The step to the next column. A board so tall that it is cut short has two columns at most,
    /// and no room for four cells at the shorter step either.
    #[inline(always)]
    fn step_across(self) -> u32 {
        self.stride().min(LONGEST_STEP - 1)
    }

    /// The discs of the player to move, and those of the other.
    fn discs(self, game: &Game) -> [Self::Bits; 2] {
        let mut discs = [Self::Bits::NONE; 2];
        let side = |disc: Player| usize::from(disc != game.turn());
        for col in 0..self.cols() {
            for (row, &disc) in (0..).zip(game.grid().column(col as usize)) {
                discs[side(disc)] =
                    discs[side(disc)] | Self::Bits::ONE << (col * self.stride() + row);
            }
        }
        discs
    }
}

/// The first cell of every four of `cells` that lie `step` apart.
#[inline(always)]
pub(super) fn fours<B: Bits>(cells: B, step: u32) -> B {
    let pairs = cells & cells.down(step);
    pairs & pairs.down(step).down(step)
}

/// All four cells of the lines that begin at `starts`.
#[inline(always)]
pub(super) fn spread<B: Bits>(starts: B, step: u32) -> B {
    let pairs = starts | starts.up(step);
    pairs | pairs.up(step).up(step)
}

/// The bits that would complete three of `discs` to a four with this `step`.
#[inline(always)]
pub(super) fn gaps<B: Bits>(discs: B, step: u32) -> B {
    let (after_one, before_one) = (discs.up(step), discs.down(step));
    let (after_two, before_two) = ((after_one & discs).up(step), (before_one & discs).down(step));
    after_two & (after_two.up(step) | before_one) | before_two & (before_two.down(step) | after_one)
}

/// 6 rows by 7 columns.
#[derive(Clone, Copy)]
pub(super) struct Standard;

impl Shape for Standard {
    type Bits = u64;
    const IS_STANDARD: bool = true;

    #[inline(always)]
    fn rows(self) -> u32 {
        6
    }

    #[inline(always)]
    fn cols(self) -> u32 {
        7
    }

    #[inline(always)]
    fn connect(self) -> u32 {
        4
    }

    #[inline(always)]
    fn bottom(self) -> u64 {
        ((1 << 49) - 1) / 127
    }

    #[inline(always)]
    fn even_rows(self) -> u64 {
        self.bottom() * 0b10_1010
    }

    #[inline(always)]
    fn mirror(self, bits: u64) -> u64 {
        const THREE_COLUMNS: u64 = (1 << 21) - 1;
        const FIRST_OF_THREE: u64 = 127 | 127 << 28;
        let halves = bits >> 28 | bits & 127 << 21 | (bits & THREE_COLUMNS) << 28;
        let differing = (halves ^ halves >> 14) & FIRST_OF_THREE;
        halves ^ differing ^ differing << 14
    }
}

/// Any board that fits in `B`.
#[derive(Clone, Copy)]
pub(super) struct AnySize<B> {
    rows: u32,
    cols: u32,
    connect: u32,
    bottom: B,
    spare: B,
    even_rows: B,
}

impl<B: Bits> AnySize<B> {
    /// The shape of this size, if it fits.
    pub fn new(settings: &Settings) -> Option<Self> {
        let (rows, cols, connect) =
            (settings.rows as u32, settings.cols as u32, settings.connect as u32);
        ((rows + 1) * cols <= B::BITS).then(|| {
            let bottom = (0..cols).fold(B::NONE, |bits, col| bits | B::ONE << (col * (rows + 1)));
            let even_rows =
                (0..rows).rev().step_by(2).fold(B::NONE, |bits, row| bits | bottom << row);
            Self { rows, cols, connect, bottom, spare: bottom << rows, even_rows }
        })
    }
}

impl<B: Bits> Shape for AnySize<B> {
    type Bits = B;

    #[inline(always)]
    fn rows(self) -> u32 {
        self.rows
    }

    #[inline(always)]
    fn cols(self) -> u32 {
        self.cols
    }

    #[inline(always)]
    fn connect(self) -> u32 {
        self.connect
    }

    #[inline(always)]
    fn bottom(self) -> B {
        self.bottom
    }

    #[inline(always)]
    fn even_rows(self) -> B {
        self.even_rows
    }

    #[inline(always)]
    fn spare(self) -> B {
        self.spare
    }
}

/// Keys that nearly fill their word need tables of up to 192 MiB, too much for a browser's worker.
const MOST_NARROW_BITS: usize = cfg_select! {
    target_arch = "wasm32" => 61,
    _ => 64,
};

/// The fastest shape that holds a board.
pub(super) enum Layout {
    Standard,
    Narrow(AnySize<u64>),
    Wide(AnySize<Pair>),
}

impl Layout {
    /// The layout for these settings, if they are within the solvers' reach.
    pub fn of(settings: &Settings) -> Result<Self, Unsupported> {
        settings.validate()?;
        let Settings { rules, rows, cols, connect, players, .. } = *settings;
        if players != 2 || !matches!((rules, connect), (_, 4) | (Rules::PushUp, 3)) {
            Err(Unsupported::Variant)
        } else if (rows as u32, cols as u32, connect as u32)
            == (Standard.rows(), Standard.cols(), Standard.connect())
        {
            Ok(Self::Standard)
        } else if let Some(shape) = AnySize::new(settings)
            && (rows + 1) * cols <= MOST_NARROW_BITS
        {
            Ok(Self::Narrow(shape))
        } else {
            AnySize::new(settings).map(Self::Wide).ok_or(Unsupported::Size)
        }
    }
}
