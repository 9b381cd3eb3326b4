//! How the states of a search are shown.

use std::hash::Hash;

use serde::Serialize;

use crate::kit::grid::Cell;

#[derive(Debug, Default, Serialize)]
pub struct State {
    /// All of the state but its mask.
    pub label: String,
    pub level: u32,
    pub cell: Option<Cell>,
    /// In binary, with bit 0 on the right.
    pub mask: Option<String>,
}

/// A type whose values are the states of a search.
pub trait Traced: Clone + Eq + Hash {
    fn to_state(&self) -> State;

    fn at_level(&self, level: u32) -> State {
        State {
            level,
            ..self.to_state()
        }
    }
}

/// A small set, as the bits of a number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mask {
    bits: u32,
    width: usize,
}

impl Mask {
    pub fn empty(width: usize) -> Self {
        Self { bits: 0, width }
    }

    pub fn with(self, bit: usize) -> Self {
        let bits = self.bits | 1 << bit;
        Self { bits, ..self }
    }

    pub fn has(self, bit: usize) -> bool {
        self.bits >> bit & 1 == 1
    }

    pub fn is_full(self) -> bool {
        self.bits.count_ones() as usize == self.width
    }
}

impl Traced for String {
    fn to_state(&self) -> State {
        State {
            label: self.clone(),
            ..State::default()
        }
    }
}

impl Traced for usize {
    fn to_state(&self) -> State {
        self.to_string().to_state()
    }
}

impl Traced for Cell {
    fn to_state(&self) -> State {
        State {
            cell: Some(*self),
            ..format!("({},{})", self.0, self.1).to_state()
        }
    }
}

/// A point of an unbounded plane.
impl Traced for (i32, i32) {
    fn to_state(&self) -> State {
        format!("({},{})", self.0, self.1).to_state()
    }
}

/// A numbered square, and where it lies.
impl Traced for (usize, Cell) {
    fn to_state(&self) -> State {
        State {
            cell: Some(self.1),
            ..self.0.to_state()
        }
    }
}

impl<S: Traced> Traced for (S, Mask) {
    fn to_state(&self) -> State {
        let Mask { bits, width } = self.1;
        State {
            mask: (width > 0).then(|| format!("{bits:0width$b}")),
            ..self.0.to_state()
        }
    }
}
