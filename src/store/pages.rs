//! Reads rows straight from the pages of a database file, as SQLite's file format defines them.
//!
//! SQLite gives up at a broken header, schema or inner page, and the library has no call to recover
//! what lies behind one. This needs none of them, so it reaches every row that is still there. It
//! cannot tell which table a row is from, nor whether the row is sound.

use rusqlite::types::ValueRef;

/// SQLite's default, which etude has always kept.
const PAGE_BYTES: usize = 4096;
const LEAF_HEADER: usize = 8;
/// The first byte of an overflow or free page, and the types of inner pages and of index leaves.
/// Any other page is tried as a table's leaf, in case its type is what was damaged.
const OTHER_PAGES: [u8; 4] = [0, 2, 5, 10];
/// A leaf holds all of a row of up to `MAX_IN_LEAF` bytes. Of a longer row it holds at least
/// `MIN_IN_LEAF`, and the rest is in overflow pages.
const MAX_IN_LEAF: usize = PAGE_BYTES - 35;
const MIN_IN_LEAF: usize = (PAGE_BYTES - 12) * 32 / 255 - 23;

/// Calls `visit` with the values of every row that can be decoded, in order of rowid.
pub fn each_row<E>(
    file: &[u8],
    mut visit: impl FnMut(&[ValueRef]) -> Result<(), E>,
) -> Result<(), E> {
    let leaves = file.chunks(PAGE_BYTES).skip(1);
    let leaves = leaves.filter(|page| !OTHER_PAGES.contains(&page[0]));
    let mut cells: Vec<LeafCell> = leaves.flat_map(cells).collect();
    cells.sort_by_key(|cell| cell.rowid);
    for payload in cells.iter().filter_map(|cell| cell.payload(file)) {
        if let Some(values) = values(&payload) {
            visit(&values)?;
        }
    }
    Ok(())
}

/// A row as it lies in a leaf page, which SQLite calls a cell.
struct LeafCell<'a> {
    size: usize,
    rowid: u64,
    /// From the start of its payload to the end of the page.
    bytes: &'a [u8],
}

/// The stated number of cells may be damaged too, so the pointers are read until they end.
fn cells(page: &[u8]) -> Vec<LeafCell<'_>> {
    let pointers = page.get(LEAF_HEADER..).unwrap_or_default().chunks_exact(2);
    let pointers = pointers.map(|pair| big_endian(pair) as usize);
    let mut pointers = Vec::from_iter(pointers.take_while(|&pointer| pointer != 0));
    pointers.sort_unstable();
    pointers.dedup();
    let cell = |pointer: usize| {
        let mut bytes = page.get(pointer..)?;
        let (size, rowid) = (varint(&mut bytes)? as usize, varint(&mut bytes)?);
        Some(LeafCell { size, rowid, bytes })
    };
    pointers.into_iter().filter_map(cell).collect()
}

impl LeafCell<'_> {
    fn payload(&self, file: &[u8]) -> Option<Vec<u8>> {
        let size = Some(self.size).filter(|&size| size <= file.len())?;
        if size <= MAX_IN_LEAF {
            return Some(self.bytes.get(..size)?.to_vec());
        }
        let in_leaf = Some(MIN_IN_LEAF + (size - MIN_IN_LEAF) % (PAGE_BYTES - 4))
            .filter(|&bytes| bytes <= MAX_IN_LEAF)
            .unwrap_or(MIN_IN_LEAF);
        let (start, rest) = self.bytes.split_at_checked(in_leaf)?;
        let (mut payload, mut next) = (start.to_vec(), rest.get(..4)?);
        while payload.len() < size {
            let index = (big_endian(next) as usize).checked_sub(1)?;
            let (pointer, content) = file.chunks(PAGE_BYTES).nth(index)?.split_at_checked(4)?;
            payload.extend(content.get(..(size - payload.len()).min(PAGE_BYTES - 4))?);
            next = pointer;
        }
        Some(payload)
    }
}

/// Decodes a row, or returns `None` unless the payload is exactly a row of nulls, integers and
/// text.
fn values(payload: &[u8]) -> Option<Vec<ValueRef<'_>>> {
    let header_size = varint(&mut &*payload)? as usize;
    let (mut header, mut body) = payload.split_at_checked(header_size)?;
    varint(&mut header)?;
    let mut values = Vec::new();
    while !header.is_empty() {
        values.push(match varint(&mut header)? as usize {
            0 => ValueRef::Null,
            kind @ 1..=6 => {
                let bytes = body.split_off(..[1, 2, 3, 4, 6, 8][kind - 1])?;
                let spare_bits = 64 - 8 * bytes.len();
                ValueRef::Integer((big_endian(bytes) << spare_bits) as i64 >> spare_bits)
            }
            8 => ValueRef::Integer(0),
            9 => ValueRef::Integer(1),
            kind @ 13.. if kind % 2 == 1 => ValueRef::Text(body.split_off(..(kind - 13) / 2)?),
            _ => return None,
        });
    }
    body.is_empty().then_some(values)
}

/// Reads one of SQLite's variable-length integers: seven bits from each byte while its top bit is
/// set, and all eight from a ninth byte.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}

fn big_endian(bytes: &[u8]) -> u64 {
    let digits = bytes.iter().map(|&byte| u64::from(byte));
    digits.fold(0, |number, byte| number << 8 | byte)
}
