//! The reader's network with what learning needs: batches, gradients and Adam.

use suguru_scan::training::{CLASSES, LAYERS, Layer};
use suguru_studio::Dice;

pub struct Model {
    stages: Vec<Stage>,
    steps: i32,
}

struct Stage {
    layer: Layer,
    /// A row for each term, the biases last.
    weights: Vec<f32>,
    /// Running means of each weight's gradient and of its square.
    moments: Vec<[f32; 2]>,
    /// The last batch: a row of terms for each output place.
    patches: Vec<f32>,
}

/// Values with their strides between rows and between columns.
type Matrix<'a> = (&'a [f32], usize, usize);

fn multiply([rows, inner, columns]: [usize; 3], a: Matrix, b: Matrix) -> Vec<f32> {
    assert!(a.0.len() == rows * inner && b.0.len() == inner * columns);
    let mut product = vec![0.0; rows * columns];
    let [a_rows, a_columns, b_rows, b_columns, stride] =
        [a.1, a.2, b.1, b.2, columns].map(|s| s as isize);
    let (a, b, c) = (a.0.as_ptr(), b.0.as_ptr(), product.as_mut_ptr());
    // SAFETY: the lengths are checked above, and each matrix is dense by rows or by columns.
    unsafe {
        matrixmultiply::sgemm(
            rows, inner, columns, 1.0, a, a_rows, a_columns, b, b_rows, b_columns, 0.0, c, stride,
            1,
        );
    }
    product
}

impl Stage {
    fn input_size(&self) -> usize {
        self.layer.side.pow(2) * self.layer.inputs
    }

    fn forward(&mut self, batch: &[f32]) -> Vec<f32> {
        let (terms, outputs) = (self.layer.terms(), self.layer.outputs);
        self.patches.clear();
        for input in batch.chunks(self.input_size()) {
            for window in self.layer.windows() {
                window.for_each(|row| self.patches.extend(input[row].iter().map(|v| v.max(0.0))));
                self.patches.push(1.0);
            }
        }
        let sizes = [self.patches.len() / terms, terms, outputs];
        multiply(sizes, (&self.patches, terms, 1), (&self.weights, outputs, 1))
    }

    /// The gradient of the input, from that of the output.
    fn backward(&self, gradient: &[f32]) -> Vec<f32> {
        let (terms, outputs) = (self.layer.terms(), self.layer.outputs);
        let rows = gradient.len() / outputs;
        let of_terms =
            multiply([rows, outputs, terms], (gradient, outputs, 1), (&self.weights, 1, outputs));
        let mut of_inputs = vec![0.0; rows / self.layer.output_side().pow(2) * self.input_size()];
        let mut at = 0;
        for input in of_inputs.chunks_mut(self.input_size()) {
            for window in self.layer.windows() {
                for row in window {
                    let (length, terms) =
                        (row.len(), of_terms[at..].iter().zip(&self.patches[at..]));
                    for (sum, (&slope, &value)) in input[row].iter_mut().zip(terms) {
                        *sum += if value > 0.0 { slope } else { 0.0 };
                    }
                    at += length;
                }
                at += 1;
            }
        }
        of_inputs
    }

    fn adjust(&mut self, gradient: &[f32], rate: f32, steps: i32) {
        let (terms, outputs) = (self.layer.terms(), self.layer.outputs);
        let sizes = [terms, gradient.len() / outputs, outputs];
        let slopes = multiply(sizes, (&self.patches, 1, terms), (gradient, outputs, 1));
        let warmth = (1.0 - 0.99f32.powi(steps)).sqrt() / (1.0 - 0.9f32.powi(steps));
        for ((weight, [mean, square]), slope) in
            self.weights.iter_mut().zip(&mut self.moments).zip(slopes)
        {
            // The tiny terms keep an idle weight's means from turning subnormal, which is slow.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.01 * (slope * slope - *square) + 1e-20;
            *weight -= rate * (warmth * *mean / (square.sqrt() + 1e-7) + 0.03 * *weight);
        }
    }
}

impl Model {
    pub fn new(dice: &mut Dice) -> Model {
        let stage = |layer: Layer| {
            let (count, scale) =
                (layer.terms() * layer.outputs, (2.0 / layer.terms() as f32).sqrt());
            let mut weights: Vec<f32> = (0..count).map(|_| dice.bell() * scale).collect();
            weights[count - layer.outputs..].fill(0.0);
            Stage { layer, weights, moments: vec![[0.0; 2]; count], patches: Vec::new() }
        };
        Model { stages: LAYERS.into_iter().map(stage).collect(), steps: 0 }
    }

    /// One step on a batch of crops. Returns how many of them it had wrong.
    pub fn learn(&mut self, crops: Vec<f32>, classes: &[usize], rate: f32) -> usize {
        let mut gradient = self.stages.iter_mut().fold(crops, |input, stage| stage.forward(&input));
        let mut wrong = 0;
        for (scores, &class) in gradient.chunks_mut(CLASSES).zip(classes) {
            let highest = scores.iter().copied().fold(f32::MIN, f32::max);
            wrong += usize::from(scores[class] < highest);
            scores.iter_mut().for_each(|score| *score = (*score - highest).max(-30.0).exp());
            let total: f32 = scores.iter().sum();
            for (at, score) in scores.iter_mut().enumerate() {
                *score = (*score / total - f32::from(at == class)) / classes.len() as f32;
            }
        }
        self.steps += 1;
        for (at, stage) in self.stages.iter_mut().enumerate().rev() {
            let before = if at > 0 { stage.backward(&gradient) } else { Vec::new() };
            stage.adjust(&gradient, rate, self.steps);
            gradient = before;
        }
        wrong
    }

    /// The weights as the reader loads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Stage { layer, weights, .. } in &self.stages {
            let of_output = |output| weights.iter().skip(output).step_by(layer.outputs);
            let scale =
                |output| of_output(output).fold(1e-6f32, |most, w| most.max(w.abs())) / 127.0;
            let scales: Vec<f32> = (0..layer.outputs).map(scale).collect();
            bytes.extend(scales.iter().flat_map(|scale| scale.to_le_bytes()));
            bytes.extend(
                weights.iter().zip(scales.iter().cycle()).map(|(w, s)| (w / s).round() as i8 as u8),
            );
        }
        bytes
    }
}
