//! Pixels in the kitty, sixel and iTerm2 protocols.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::bufread::ZlibEncoder;
use ratatui::layout::Rect;

use super::Graphics;

pub const KITTY_CLEAR: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
const KITTY_CHUNK: usize = 4096;

type Rgb = [u8; 3];

/// Pixels as places in a palette.
pub struct Paletted {
    width: usize,
    palette: Vec<Rgb>,
    pixels: Vec<u8>,
}

/// A whole picture as a PNG file.
pub fn png(pixmap: &tiny_skia::Pixmap) -> Vec<u8> {
    Paletted::of(pixmap.data().chunks(4 * pixmap.width() as usize).collect(), 256).png()
}

impl Paletted {
    /// Keeps the commonest colours exactly. The shades along edges share a colour with those that are near.
    pub fn of(rows: Vec<&[u8]>, most_colours: usize) -> Self {
        const NEAR: u32 = 12 * 12 * 3;
        /// A colour with a run this long is that of a surface.
        const FLAT: usize = 6;
        let mut runs: Vec<(Rgb, usize)> = Vec::new();
        for row in &rows {
            let (pixels, _) = row.as_chunks::<4>();
            let alike = pixels.chunk_by(|one, next| one == next);
            runs.extend(alike.map(|run| ([run[0][0], run[0][1], run[0][2]], run.len())));
        }
        let mut counts: HashMap<Rgb, usize> = HashMap::new();
        let mut flat: HashSet<Rgb> = HashSet::new();
        for &(colour, length) in &runs {
            *counts.entry(colour).or_default() += length;
            if length >= FLAT {
                flat.insert(colour);
            }
        }
        let mut counts: Vec<(Rgb, usize)> = counts.into_iter().collect();
        counts.sort_by_key(|&(colour, count)| (Reverse(count), colour));
        let mut palette: Vec<Rgb> = Vec::new();
        let mut places = HashMap::new();
        for (colour, _) in counts {
            let is_flat = flat.contains(&colour);
            let distance = |other: &Rgb| (0..3).map(|at| u32::from(colour[at].abs_diff(other[at])).pow(2)).sum::<u32>();
            let place = match palette.iter().map(distance).zip(0..).min() {
                Some((gap, place)) if palette.len() >= most_colours || (gap < NEAR && !is_flat) => place,
                _ => {
                    palette.push(colour);
                    palette.len() - 1
                }
            };
            places.insert(colour, place as u8);
        }
        let mut pixels = Vec::new();
        for (colour, length) in runs {
            pixels.resize(pixels.len() + length, places[&colour]);
        }
        Self { width: rows.first().map_or(1, |row| row.len() / 4), palette, pixels }
    }

    const fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.concat());
        // The encoder would compress line by line, which doubles the time of a step in kitty.
        const UNFILTERED: &[u8] = &[0];
        let lines: Vec<&[u8]> = self.pixels.chunks(self.width).flat_map(|row| [UNFILTERED, row]).collect();
        let mut packed = Vec::new();
        // Writing to memory fails only for a picture without pixels, of which there is nothing to show.
        _ = ZlibEncoder::new(&lines.concat()[..], Compression::new(2)).read_to_end(&mut packed);
        _ = encoder.write_header().and_then(|mut writer| writer.write_chunk(png::chunk::IDAT, &packed));
        file
    }

    /// Bands six pixels tall, each gone over once for every colour in it. What is not set stays as it was.
    fn sixel(&self, out: &mut String) {
        _ = write!(out, "\x1bP0;1q\"1;1;{};{}", self.width, self.height());
        for (place, colour) in self.palette.iter().enumerate() {
            let [red, green, blue] = colour.map(|level| (u32::from(level) * 100 + 127) / 255);
            _ = write!(out, "#{place};2;{red};{green};{blue}");
        }
        for (at, band) in self.pixels.chunks(6 * self.width).enumerate() {
            *out += if at > 0 { "-" } else { "" };
            let mut passes = vec![Vec::<u8>::new(); self.palette.len()];
            for (y, row) in band.chunks(self.width).enumerate() {
                for (x, &place) in row.iter().enumerate() {
                    let pass = &mut passes[usize::from(place)];
                    if pass.len() <= x {
                        pass.resize(x + 1, 0);
                    }
                    pass[x] |= 1 << y;
                }
            }
            for (place, pass) in passes.iter().enumerate().filter(|(_, pass)| !pass.is_empty()) {
                _ = write!(out, "#{place}");
                for run in pass.chunk_by(|one, next| one == next) {
                    match (run.len(), char::from(b'?' + run[0])) {
                        (length @ ..4, c) => out.extend(std::iter::repeat_n(c, length)),
                        (length, c) => _ = write!(out, "!{length}{c}"),
                    }
                }
                out.push('$');
            }
        }
        *out += "\x1b\\";
    }
}

#[derive(Clone, Copy)]
pub struct Encoder {
    pub protocol: Graphics,
    /// How many a sixel may have.
    pub colours: u16,
}

impl Encoder {
    pub fn most_colours(self) -> usize {
        if self.protocol == Graphics::Sixel { self.colours.clamp(2, 256).into() } else { 256 }
    }

    /// Shows an image on `cells`, at whose corner the cursor is.
    pub fn write(self, out: &mut String, cells: Rect, image: &Paletted) {
        let Rect { width, height, .. } = cells;
        match self.protocol {
            Graphics::Kitty => {
                // Without a number of its own, Ghostty keeps the placement of the image that this one replaces.
                let mut keys = format!("a=T,f=100,i={},p=1,c={width},r={height},C=1,", kitty_number(cells));
                let data = BASE64_STANDARD.encode(image.png());
                for start in (0..data.len()).step_by(KITTY_CHUNK) {
                    let end = data.len().min(start + KITTY_CHUNK);
                    let keys = std::mem::take(&mut keys);
                    let more = u8::from(end < data.len());
                    _ = write!(out, "\x1b_G{keys}q=2,m={more};{}\x1b\\", &data[start..end]);
                }
            }
            Graphics::Iterm2 => {
                let png = image.png();
                _ = write!(out, "\x1b]1337;File=inline=1;size={};width={width};height={height};", png.len());
                _ = write!(out, "preserveAspectRatio=0:{}\x07", BASE64_STANDARD.encode(png));
            }
            _ => image.sixel(out),
        }
    }
}

/// An image is numbered after its corner, so a new one there replaces it.
fn kitty_number(cells: Rect) -> u32 {
    1024 * (u32::from(cells.y) + 1) + u32::from(cells.x)
}

pub fn kitty_delete(cells: Rect) -> String {
    format!("\x1b_Ga=d,d=I,i={},q=2\x1b\\", kitty_number(cells))
}
