//! A small convolutional network that names what a cell holds. `scripts/train` makes its weights.

use std::sync::LazyLock;

use super::crop::{CROP, Crop};

/// Class 0 is anything but a printed digit: paper, pencil, a blot. Classes 1 to 9 are the digits.
pub const CLASSES: usize = 11;
/// A printed digit on its side or its head.
pub const TURNED: usize = 10;

/// A convolution without padding. Values are laid out by row, column and channel.
#[derive(Clone, Copy)]
pub struct Layer {
    pub side: usize,
    pub inputs: usize,
    pub kernel: usize,
    pub stride: usize,
    pub outputs: usize,
}

pub const LAYERS: [Layer; 5] = [
    Layer { side: CROP, inputs: 1, kernel: 5, stride: 2, outputs: 16 },
    Layer { side: 14, inputs: 16, kernel: 4, stride: 2, outputs: 32 },
    Layer { side: 6, inputs: 32, kernel: 3, stride: 1, outputs: 48 },
    Layer { side: 4, inputs: 48, kernel: 4, stride: 1, outputs: 96 },
    Layer { side: 1, inputs: 96, kernel: 1, stride: 1, outputs: CLASSES },
];

impl Layer {
    pub const fn output_side(&self) -> usize {
        (self.side - self.kernel) / self.stride + 1
    }

    /// The inputs of one output, and one more for its bias.
    pub const fn terms(&self) -> usize {
        self.kernel * self.kernel * self.inputs + 1
    }

    /// Where each row of the kernel lies in the input, for each output place in turn.
    pub fn windows(self) -> impl Iterator<Item = impl Iterator<Item = std::ops::Range<usize>>> {
        let side = self.output_side();
        (0..side * side).map(move |at| {
            let (x, y) = (at % side * self.stride, at / side * self.stride);
            let starts = (y..y + self.kernel).map(move |y| (y * self.side + x) * self.inputs);
            starts.map(move |start| start..start + self.kernel * self.inputs)
        })
    }

    fn apply(&self, weights: &[f32], input: &[f32]) -> Vec<f32> {
        let (weights, biases) = weights.split_at(weights.len() - self.outputs);
        let mut output = biases.repeat(self.output_side().pow(2));
        for (sums, window) in output.chunks_exact_mut(self.outputs).zip(self.windows()) {
            let values = window.flat_map(|row| &input[row]);
            for (&value, weights) in values.zip(weights.chunks_exact(self.outputs)) {
                // Skipping what is not positive is the activation. No input pixel is negative.
                if value > 0.0 {
                    sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
                }
            }
        }
        output
    }
}

/// For each layer: a little-endian `f32` scale for each output, then an `i8` a term and output.
static WEIGHTS: LazyLock<[Vec<f32>; LAYERS.len()]> = LazyLock::new(|| {
    let mut rest: &[u8] = include_bytes!("weights.bin");
    LAYERS.map(|layer| {
        let (scales, steps);
        (scales, rest) = rest.split_at(4 * layer.outputs);
        (steps, rest) = rest.split_at(layer.terms() * layer.outputs);
        let scales = scales.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).cycle();
        steps.iter().zip(scales).map(|(&step, scale)| f32::from(step as i8) * scale).collect()
    })
});

/// Scores whose differences are logarithms of odds.
pub fn classify(crop: &Crop) -> [f32; CLASSES] {
    let layers = LAYERS.iter().zip(WEIGHTS.iter());
    let scores = layers.fold(crop.to_vec(), |input, (layer, weights)| layer.apply(weights, &input));
    std::array::from_fn(|class| scores[class])
}
