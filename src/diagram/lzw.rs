//! GIF's LZW compression. The gif crate's walks its dictionary a pixel at a time, which took most
//! of an animation's time; frames are mostly long runs of one colour, and this jumps over them.

use rustc_hash::FxHashMap;

const INDEX_BITS: u8 = 8;
const CLEAR: u16 = 256;
const END: u16 = 257;
const MOST_CODES: u16 = 4096;

/// The size of an index in bits, then the codes, as `write_lzw_pre_encoded_frame` takes them.
pub fn compress(mut indices: &[u8]) -> Vec<u8> {
    let mut output = Bits::default();
    output.bytes.push(INDEX_BITS);
    let mut dictionary = Dictionary::new();
    output.push(CLEAR, dictionary.code_width());
    while !indices.is_empty() {
        let width = dictionary.code_width();
        let (code, length) = dictionary.longest_prefix_and_learn(indices);
        output.push(code, width);
        indices = &indices[length..];
        if dictionary.next_code == MOST_CODES {
            output.push(CLEAR, dictionary.code_width());
            dictionary = Dictionary::new();
        }
    }
    output.push(END, dictionary.code_width());
    output.finish()
}

struct Dictionary {
    /// The code of a known sequence followed by one more index.
    longer: FxHashMap<(u16, u8), u16>,
    /// By index: the codes of its runs of two, three and so on.
    runs: Vec<Vec<u16>>,
    next_code: u16,
}

impl Dictionary {
    fn new() -> Self {
        Self {
            longer: FxHashMap::with_capacity_and_hasher(MOST_CODES.into(), Default::default()),
            runs: vec![Vec::new(); 256],
            next_code: END + 1,
        }
    }

    /// Enough bits for the latest code.
    fn code_width(&self) -> u32 {
        (self.next_code - 1).ilog2() + 1
    }

    /// The code and length of the longest known start of `indices`. That start and the index
    /// after it get the next code.
    fn longest_prefix_and_learn(&mut self, indices: &[u8]) -> (u16, usize) {
        let first = indices[0];
        let runs = &mut self.runs[usize::from(first)];
        let rest = indices[1..].iter().take(runs.len());
        let repeats = rest.take_while(|&&index| index == first).count();
        let mut code = runs[..repeats].last().copied().unwrap_or(first.into());
        let mut length = repeats + 1;
        while let Some(&next) = indices.get(length) {
            let Some(&longer) = self.longer.get(&(code, next)) else {
                self.longer.insert((code, next), self.next_code);
                if next == first && length == repeats + 1 {
                    runs.push(self.next_code);
                }
                break;
            };
            code = longer;
            length += 1;
        }
        self.next_code += 1;
        (code, length)
    }
}

/// Codes packed from the lowest bit up.
#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    pending: u32,
    pending_bits: u32,
}

impl Bits {
    fn push(&mut self, code: u16, width: u32) {
        self.pending |= u32::from(code) << self.pending_bits;
        self.pending_bits += width;
        while self.pending_bits >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.pending_bits -= 8;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.push(0, 7);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use gif::{DecodeOptions, Encoder, Frame};
    use proptest::prelude::*;

    use crate::testing::seeded;

    fn through_a_gif(indices: &[u8]) -> Vec<u8> {
        let width = indices.len() as u16;
        let frame = Frame {
            width,
            height: 1,
            buffer: super::compress(indices).into(),
            ..Frame::default()
        };
        let mut encoder = Encoder::new(Vec::new(), width, 1, &[0; 768]).unwrap();
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut options = DecodeOptions::new();
        options.check_lzw_end_code(true);
        let mut decoder = options.read_info(&file[..]).unwrap();
        decoder.read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    proptest! {
        #![proptest_config(seeded(100))]

        /// The longest of these fill the dictionary several times.
        #[test]
        fn the_gif_crate_reads_it_back(
            runs in prop::collection::vec((any::<u8>(), 1..8_usize), 1..8000),
            colors in 1..=255_u8,
        ) {
            let pixels = |(index, length): (u8, usize)| vec![index % colors; length];
            let indices: Vec<u8> = runs.into_iter().flat_map(pixels).collect();
            prop_assert!(through_a_gif(&indices) == indices);
        }
    }
}
