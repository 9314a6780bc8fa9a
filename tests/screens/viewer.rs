//! What a terminal with pictures shows after some bytes: the three protocols, decoded.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::pty::CELL;

pub type Rgb = [u8; 3];
type Rows = Vec<Vec<Rgb>>;
/// The pixels of each cell that has some, by column and row.
pub type Cells = BTreeMap<(u16, u16), Vec<Rgb>>;

/// Stands in the cells that a sixel or an iTerm2 picture has painted, until text is written over it.
const PAINTED: &str = "¤";

pub fn shown(bytes: &[u8], (cols, rows): (u16, u16)) -> Cells {
    let mut text = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
    let mut painted = Cells::new();
    let mut kept = BTreeMap::<String, Cells>::new();
    let mut number = String::new();
    let mut chunks = String::new();
    for piece in String::from_utf8_lossy(bytes).split('\x1b').skip(1) {
        let (y, x) = text.screen().cursor_position();
        let picture = if let Some(command) = piece.strip_prefix("_G") {
            let (keys, data) = command.split_once(';').unwrap_or((command, ""));
            let key = |name: &str| keys.split(',').find_map(|pair| pair.strip_prefix(name));
            number = key("i=").map_or(number, str::to_owned);
            assert!(data.len() <= 4096);
            match (key("a="), key("d=")) {
                (Some("q"), _) => {}
                (Some("d"), Some("A")) => kept.clear(),
                (Some("d"), _) => assert!(kept.remove(&number).is_some()),
                _ if key("m=") == Some("1") => chunks += data,
                _ => _ = kept.insert(number.clone(), cells(x, y, png(&(std::mem::take(&mut chunks) + data)))),
            }
            continue;
        } else if let Some(data) = piece.strip_prefix("P0;1q") {
            sixel(data)
        } else if let Some(file) = piece.strip_prefix("]1337;File=") {
            png(file.split_once(':').unwrap().1.trim_end_matches('\x07'))
        } else {
            text.process(format!("\x1b{piece}").as_bytes());
            continue;
        };
        for ((x, y), pixels) in cells(x, y, picture) {
            assert!(x < cols && y + 1 < rows, "a picture at {x},{y} would scroll the screen");
            text.process(format!("\x1b[{};{}H{PAINTED}", y + 1, x + 1).as_bytes());
            painted.insert((x, y), pixels);
        }
    }
    let holds = |(x, y): (u16, u16)| text.screen().cell(y, x).unwrap().contents();
    painted.retain(|&at, _| holds(at) == PAINTED);
    for (at, pixels) in kept.into_values().flatten() {
        assert_eq!(holds(at).trim(), "", "a picture covers text at {at:?}");
        assert!(painted.insert(at, pixels).is_none(), "pictures pile up at {at:?}");
    }
    painted
}

fn cells(left: u16, top: u16, rows: Rows) -> Cells {
    let width = usize::from(CELL.0);
    let height = usize::from(CELL.1);
    assert!(rows.len().is_multiple_of(height) && rows[0].len().is_multiple_of(width));
    let mut cells = Cells::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, pixels) in (left..).zip(row.chunks(width)) {
            cells.entry((x, top + (y / height) as u16)).or_default().extend(pixels);
        }
    }
    cells
}

fn png(data: &str) -> Rows {
    let file = BASE64_STANDARD.decode(data).unwrap();
    let mut decoder = png::Decoder::new(std::io::Cursor::new(&file[..]));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let line = reader.next_frame(&mut pixels).unwrap().line_size;
    pixels.chunks(line).map(|row| row.as_chunks().0.to_vec()).collect()
}

fn sixel(mut data: &str) -> Rows {
    let mut rows = Rows::new();
    let mut palette = BTreeMap::<usize, Rgb>::new();
    let mut x = 0;
    let mut top = 0;
    let mut colour = 0;
    let mut repeat = 1;
    while let Some(command) = data.bytes().next() {
        let end = data[1..].find(|c: char| !c.is_ascii_digit() && c != ';').map_or(data.len(), |at| at + 1);
        let numbers: Vec<usize> = data[1..end].split(';').filter_map(|number| number.parse().ok()).collect();
        match (command, &numbers[..]) {
            (b'"', &[1, 1, width, height]) => rows = vec![vec![[255, 0, 255]; width]; height],
            (b'#', &[place, 2, r, g, b]) => _ = palette.insert(place, [r, g, b].map(|level| (level * 255 / 100) as u8)),
            (b'#', &[place]) => colour = place,
            (b'!', &[count]) => repeat = count,
            (b'$', []) => x = 0,
            (b'-', []) => (x, top) = (0, top + 6),
            (b'?'..=b'~', []) => {
                for bit in (0..6).filter(|bit| (command - b'?') >> bit & 1 == 1) {
                    rows[top + bit][x..x + repeat].fill(palette[&colour]);
                }
                x += repeat;
                repeat = 1;
            }
            _ => panic!("not a sixel: {}", &data[..end]),
        }
        data = &data[end..];
    }
    rows
}
