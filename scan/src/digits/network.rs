//! A small convolutional network that names what a cell holds. `scripts/train` makes its weights.

use std::sync::LazyLock;

use super::crop::{CROP, Crop, shifted};
use crate::statistics::{log_sum, quantile};

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// Paper, print from the other side, or something crossed out.
    Nothing,
    Typed(u8),
    Written(u8),
    /// A typed digit on its side or its head.
    Turned,
    Notes,
    /// Letters, or a number of two digits.
    Words,
}

pub const CLASSES: usize = 22;

impl Class {
    /// Its place among the network's outputs.
    pub fn index(self) -> usize {
        match self {
            Class::Nothing => 0,
            Class::Typed(number) => usize::from(number),
            Class::Written(number) => 9 + usize::from(number),
            Class::Turned => 19,
            Class::Notes => 20,
            Class::Words => 21,
        }
    }
}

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
    Layer { side: 14, inputs: 16, kernel: 4, stride: 2, outputs: 40 },
    Layer { side: 6, inputs: 40, kernel: 3, stride: 1, outputs: 64 },
    Layer { side: 4, inputs: 64, kernel: 4, stride: 1, outputs: 128 },
    Layer { side: 1, inputs: 128, kernel: 1, stride: 1, outputs: CLASSES },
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

/// Scores whose differences are logarithms of odds, and what they were made of as a unit vector.
pub fn classify(crop: &Crop) -> ([f32; CLASSES], Vec<f32>) {
    let (mut traits, mut scores) = (Vec::new(), crop.to_vec());
    for (layer, weights) in LAYERS.iter().zip(WEIGHTS.iter()) {
        traits = scores;
        scores = layer.apply(weights, &traits);
    }
    let length = traits.iter().map(|value| value.max(0.0).powi(2)).sum::<f32>().sqrt() + 1e-6;
    traits.iter_mut().for_each(|value| *value = value.max(0.0) / length);
    (std::array::from_fn(|class| scores[class]), traits)
}

/// As [`classify`], but an unclear crop is also seen a pixel to each side: the network takes steps
/// of two, so its answer wavers with the crop's place.
pub fn classify_with_care(crop: &Crop) -> ([f32; CLASSES], Vec<f32>) {
    const STEPS: [[isize; 2]; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];
    let (mut scores, traits) = classify(crop);
    if quantile(scores, 1.0) - log_sum(scores) < -0.001 {
        for step in STEPS {
            let (more, _) = classify(&shifted(crop, step));
            scores.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        }
        scores = scores.map(|sum| sum / (STEPS.len() + 1) as f32);
    }
    (scores, traits)
}
