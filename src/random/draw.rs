//! The source of every generated input.
//!
//! A generator builds its input from choices: whole numbers, of which zero is the simplest. `Draw`
//! records them. The shrinker edits the record and replays it, so no drill has a shrinker of its own.
//!
//! A method that ends in `_like` takes a function that proposes a value with a plain `Rng`. The
//! proposal is converted to choices, so even a maze shrinks cell by cell. A replay does not call it.

use std::ops::RangeInclusive;

use super::choices::{Axis, Choices};
use super::rng::{Rng, Scale};

pub struct Draw {
    source: Source,
    record: Choices,
}

enum Source {
    Fresh(Box<Rng>),
    Replay(Vec<u64>),
}

impl Draw {
    pub fn fresh(rng: Rng) -> Self {
        Self::from(Source::Fresh(Box::new(rng)))
    }

    /// Choices beyond the end are zero, and one that is too high is lowered.
    pub fn replay(choices: Vec<u64>) -> Self {
        Self::from(Source::Replay(choices))
    }

    pub fn into_choices(self) -> Choices {
        self.record
    }

    /// A value that is often at an end of the range or near zero. It shrinks towards zero.
    pub fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.int_like(range.clone(), |rng| rng.boundary_int(range))
    }

    /// Any value of the range, with equal probability.
    pub fn uniform_int(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.int_like(range.clone(), |rng| rng.int(range))
    }

    /// The proposed value, clamped to the range.
    pub fn int_like(
        &mut self,
        range: RangeInclusive<i32>,
        propose: impl FnOnce(&mut Rng) -> i32,
    ) -> i32 {
        let wanted = self.unrecorded(propose);
        self.record_int(range, wanted)
    }

    /// Records the wanted value, clamped to the range, as a sign and a distance from zero.
    pub fn record_int(&mut self, range: RangeInclusive<i32>, wanted: i32) -> i32 {
        let (low, high) = (i64::from(*range.start()), i64::from(*range.end()));
        self.record.ints.push((self.record.values.len(), range));
        let wanted = i64::from(wanted).clamp(low, high);
        let origin = 0.clamp(low, high);
        let negative = if low < 0 && 0 < high {
            self.choose(1, u64::from(wanted < 0)) == 1
        } else {
            high <= 0
        };
        let end = if negative { low } else { high };
        let distance = self.choose(origin.abs_diff(end), origin.abs_diff(wanted)) as i64;
        (if negative {
            origin - distance
        } else {
            origin + distance
        }) as i32
    }

    /// A count that grows from the early cases to the late ones, to a few hundred at most.
    pub fn len(&mut self, range: RangeInclusive<usize>) -> usize {
        let wanted = self.unrecorded(|rng| rng.len(range.clone()));
        self.record_count(range, wanted)
    }

    /// True with this probability. It shrinks to false.
    pub fn chance(&mut self, probability: f64) -> bool {
        let wanted = self.unrecorded(|rng| rng.chance(probability));
        self.choose(1, u64::from(wanted)) == 1
    }

    /// One of the options, with equal probability. It shrinks to the first.
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        let wanted = self.unrecorded(|rng| rng.below(options.len()));
        options[self.record_count(0..=options.len() - 1, wanted)].clone()
    }

    /// A list of anything. The shrinker can drop any item.
    pub fn vec<T>(
        &mut self,
        len: RangeInclusive<usize>,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        self.vec_like(
            len.clone(),
            |rng| vec![(); rng.len(len)],
            |draw, ()| item(draw),
        )
    }

    /// A list as long as the proposed one. `item` gets each proposed item, to pass to
    /// `record_int` or a `_like` method.
    pub fn vec_like<P: Default, T>(
        &mut self,
        len: RangeInclusive<usize>,
        propose: impl FnOnce(&mut Rng) -> Vec<P>,
        mut item: impl FnMut(&mut Self, P) -> T,
    ) -> Vec<T> {
        let mut proposed = self.unrecorded(propose).into_iter();
        let (axis, count) = self.new_axis(len, proposed.len());
        let mut draw_item = |index: usize| {
            let start = self.record.values.len();
            let drawn = item(self, proposed.next().unwrap_or_default());
            self.record.axes[axis].items[index].push(start..self.record.values.len());
            drawn
        };
        (0..count).map(&mut draw_item).collect()
    }

    /// A grid of the proposed size, with the axes of its rows and columns.
    pub fn grid<P: Copy + Default, T>(
        &mut self,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
        propose: impl FnOnce(&mut Rng) -> Vec<Vec<P>>,
        mut cell: impl FnMut(&mut Self, P) -> T,
    ) -> ((usize, usize), Vec<Vec<T>>) {
        let proposed = self.unrecorded(propose);
        let (row_axis, rows) = self.new_axis(rows, proposed.len());
        let (column_axis, columns) = self.new_axis(columns, proposed.first().map_or(0, Vec::len));
        let mut draw_cell = |row: usize, column: usize| {
            let wanted = proposed.get(row).and_then(|row| row.get(column));
            let start = self.record.values.len();
            let drawn = cell(self, wanted.copied().unwrap_or_default());
            let span = start..self.record.values.len();
            self.record.axes[row_axis].items[row].push(span.clone());
            self.record.axes[column_axis].items[column].push(span);
            drawn
        };
        let cells =
            (0..rows).map(|row| (0..columns).map(|column| draw_cell(row, column)).collect());
        ((row_axis, column_axis), cells.collect())
    }

    /// Draws how many items there are, and returns the new axis with that count.
    pub fn new_axis(&mut self, len: RangeInclusive<usize>, wanted: usize) -> (usize, usize) {
        let count_choice = self.record.values.len();
        let count = self.record_count(len, wanted);
        self.record.axes.push(Axis {
            count_choice,
            items: vec![Vec::new(); count],
            indices: Vec::new(),
        });
        (self.record.axes.len() - 1, count)
    }

    /// An index into an axis. When the shrinker drops other items, it still refers to the same one.
    pub fn index_into(&mut self, axis: usize, wanted: usize) -> usize {
        let position = self.record.values.len();
        let axis = &mut self.record.axes[axis];
        axis.indices.push(position);
        let last = axis.items.len().saturating_sub(1);
        self.record_count(0..=last, wanted)
    }

    /// Calls `propose` without recording a choice. A replay gets the type's default value, so the
    /// result must be used only as a proposal.
    pub fn unrecorded<T: Default>(&mut self, propose: impl FnOnce(&mut Rng) -> T) -> T {
        match &mut self.source {
            Source::Fresh(rng) => propose(rng),
            Source::Replay(_) => T::default(),
        }
    }

    /// Records the wanted count, clamped to the range.
    pub fn record_count(&mut self, range: RangeInclusive<usize>, wanted: usize) -> usize {
        let (low, high) = range.into_inner();
        low + self.choose((high - low) as u64, wanted.saturating_sub(low) as u64) as usize
    }

    fn choose(&mut self, most: u64, wanted: u64) -> u64 {
        let choice = match &self.source {
            Source::Fresh(_) => wanted,
            Source::Replay(choices) => choices.get(self.record.values.len()).map_or(0, |&old| old),
        };
        self.record.values.push(choice.min(most));
        choice.min(most)
    }
}

impl Choices {
    /// The choices for the same input with `value` in place of some of its items. `None` if no
    /// item's range both allows it and is so wide that ordinary cases may lack it.
    pub fn with_value(&self, value: i32, rng: &mut Rng) -> Option<Vec<u64>> {
        const NARROWEST: u32 = 30;
        const SHARE: f64 = 0.25;
        // A number that stands alone is often a size, and a large one would make a small case slow.
        let items = self
            .axes
            .iter()
            .flat_map(|axis| axis.items.iter().flatten());
        let is_open = |(start, range): &&(usize, RangeInclusive<i32>)| {
            range.contains(&value)
                && range.start().abs_diff(*range.end()) >= NARROWEST
                && items.clone().any(|item| item.contains(start))
        };
        let places = Vec::from_iter(self.ints.iter().filter(is_open));
        let surely = (!places.is_empty()).then(|| rng.below(places.len()))?;
        let mut values = self.values.clone();
        for (index, (start, range)) in places.into_iter().enumerate() {
            if index == surely || rng.chance(SHARE) {
                let mut draw = Draw::fresh(Rng::new(0, 0, Scale::Tiny));
                draw.record_int(range.clone(), value);
                let recorded = draw.record.values;
                values[*start..][..recorded.len()].copy_from_slice(&recorded);
            }
        }
        Some(values)
    }
}

impl From<Source> for Draw {
    fn from(source: Source) -> Self {
        let record = Choices::default();
        Self { source, record }
    }
}
