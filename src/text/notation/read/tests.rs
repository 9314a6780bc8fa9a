//! Prints boards as many programs do, and reads them back.

use super::{Found, Hints, Spot, Survey, Totals, Why};
use crate::engine::board::{Mistake, Rules, Size};
use crate::engine::count::{Direction, Monitor, neighbour};
use crate::text::notation::clean_text;

/// A way to print boards: what opens each, each queen or row, what parts those, and what closes it. `#` is the
/// board's number; `{r}` and `{c}` count from 0, `{R}` and `{C}` from 1; `{row}` is a row of cells.
struct Style(&'static str, &'static str, &'static str, &'static str);
/// The empty square, the queen, and what parts two cells.
struct Symbols(&'static str, &'static str, &'static str);

#[rustfmt::skip]
const LISTS: &[Style] = &[
    Style("[", "{c}", ", ", "]\n"), Style("(", "{c}", ", ", ")\n"), Style("{", "{C}", ",", "},"),
    Style("", "{C} ", "", "\n"), Style("", "{c}", "\t", "\r\n"), Style("", "{C}", "-", "\n"),
    Style("", "{c}", " -> ", "\n"), Style("", "{C}", ";", "\n\n"), Style("", "{C}", ".", "\n"),
    Style("#: ", "{c}", " ", "\n"), Style("#. ", "{C}", " ", "\n"), Style("#) ", "{c}", ", ", "\n"),
    Style("No.# ", "{C}", " ", "\n"), Style("Solution ##: [", "{c}", ", ", "]\n"), Style("[#] ", "{C}", " ", "\n"),
    Style("Solution # of 92 (8x8): ", "{c}", " ", "\n"), Style("第#种：", "{C}", "，", "\n"),
    Style("第#种解法为:\n", "{C}", "、", "\n"), Style("", "{c}", " ", "  (solution #)\n"),
    Style("", "{C}", " ", " (#)\n"), Style("count=#: ", "{C}", " ", "\n"), Style("【", "{C}", "\u{a0}", "】\u{200b}\n"),
    Style("array([", "{c}", ", ", "]),\n"), Style("[", "{c}.", " ", "]\n"), Style("[", "{c}.0", ", ", "]\n"),
    Style("[", "np.int64({c})", ", ", "]\n"), Style("[\n  ", "{c}", ",\n  ", "\n]\n"), Style("[", "'{c}'", ", ", "]\n"),
    Style("{\"index\":#,\"queens\":[", "{c}", ",", "]}\n"), Style("", "[{c}]", "", "\n"), Style("| ", "{C}", " | ", " |\n"),
    Style("2024-05-01 12:30:45,123 INFO found ", "{c}", " ", "\n"), Style("\x1b[32m", "{c}", " ", "\x1b[0m\n"),
    Style("- ", "{c}", " ", "\n"), Style("Solution #\n", "{c}", "\n", "\n"), Style("", "{C}", "\n", "\n\n"),
    Style("row:{axis}\ncol: ", "{c}", " ", "\n\n"), Style("Rows: [{axis}] Cols: [", "{c}", ", ", "]\n"),
    Style("第#种\n行：{axis}\n列：", "{c}", " ", "\n"), Style("x = [", "{c}", ", ", "], y = [{axis}]\n"),
    Style("", "{C}", "   ", "   20#\n"), Style("No.#: ", "{c}", " ", " 87# 3\n"), Style("20# ", "{c}", " ", "\n"),
];
#[rustfmt::skip]
const PAIRS: &[Style] = &[
    Style("[", "({r}, {c})", ", ", "]\n"), Style("", "({R},{C})", "", "\n"), Style("#: ", "({R},{C})", " ", "\n"),
    Style("[", "[{r}, {c}]", ", ", "], "), Style("{", "{r}: {c}", ", ", "}\n"), Style("", "{r},{c}", " ", "\n"),
    Style("", "q[{r}]={c}", " ", "\n"), Style("", "x[{R}] = {C}", "\n", "\n\n"), Style("", "Q{R}({r},{c})", " ", "\n"),
    Style("Solution #:\n", "{r} {c}", "\n", "\n"), Style("", "({r}, {c})", "\n", "\n"), Style("", "R{R}C{C}", " ", "\n"),
    Style("Solution #:\n", "Queen {R} is in row {R}, column {C}", "\n", "\n\n"), Style("", "Row {r} -> Col {c}", "\n", "\n"),
    Style("", "Queen {R}: ({r}, {c})", "\n", "\n--\n"), Style("", "column {C}, row {R}", "\n", "\n\n"),
    Style("", "Queen {R}: column {c}", "\n", "\n\n"), Style("", "Row {R}: {C}", "\n", "\n"),
    Style("第#种解法:\n", "第{R}行第{C}列", " ", "\n"), Style("方案#\n", "皇后{R}：行{r} 列{c}", "\n", "\n"),
    Style("第#个解：", "（{R}，{C}）", " ", "\n"), Style("", "第{R}个皇后放在第{C}列", "\n", "\n\n"),
    Style("[", "{\"row\":{r},\"col\":{c}}", ",", "]\n"), Style("[\n", "  { x: {c}, y: {r} }", ",\n", "\n]\n"),
    Style("[", "Point(row={r}, col={c})", ", ", "]\n"), Style("", "<{r},{c}>", ", ", "\n"),
    Style("[\n", "  [\n    {r},\n    {c}\n  ]", ",\n", "\n],\n"), Style("", "Queen placed at ({r}, {c})", "\n", "\n\n"),
    Style("[", "Queen[row={r}, col={c}]", ", ", "]\n"), Style("map[", "{r}:{c}", " ", "]\n"),
];
#[rustfmt::skip]
const GRIDS: &[(Style, Symbols)] = &[
    (Style("", "{row}", "\n", "\n\n"), Symbols(".", "Q", "")), (Style("", "{row}", "\n", "\n"), Symbols("0", "1", " ")),
    (Style("No. #\n", "{row} ", "\n", "\n"), Symbols("0", "1", " ")), (Style("", "{row}", "\n", "\n\n"), Symbols("0", "1", "")),
    (Style("Solution #:\n", "{row}", "\n\n", "\n\n"), Symbols("O", "#", " ")), (Style("第#种\n", "{row}", "\n", "\n"), Symbols("□", "■", "")),
    (Style("", "{row}", "\n", "\n========\n"), Symbols("·", "♛", " ")), (Style("", "{row}", "\n", "\n\n"), Symbols("_", "X", " ")),
    (Style("", "{row}", "\n", "\n--------\n"), Symbols("-", "Q", "")), (Style("", "{row}", "\n", "\n\n"), Symbols("*", "@", "")),
    (Style("[", "[{row}]", ", ", "]\n"), Symbols("False", "True", ", ")), (Style("[", "[{row}]", "\n ", "]\n"), Symbols("0.", "1.", " ")),
    (Style("[", "'{row}'", ", ", "],"), Symbols(".", "Q", "")), (Style("[", "{row}", ", ", "]\n"), Symbols(".", "Q", "")),
    (Style("[\n", "  “{row}”", ",\n", "\n],\n"), Symbols(".", "Q", "")), (Style("", "[{row}]", "\n", "\n\n"), Symbols("' '", "'Q'", ", ")),
    (Style("[", "{row}", ", ", "]\n"), Symbols("0", "1", ", ")), (Style("#: ", "{row}", "", "\n"), Symbols(".", "Q", "")),
    (Style("+---+\n", "| {row} |", "\n+---+\n", "\n+---+\n"), Symbols(" ", "Q", " | ")), (Style("", "|{row}|", "\n", "\n\n"), Symbols("___", "_Q_", "|")),
    (Style("┌──┐\n", "│{row}│", "\n├──┤\n", "\n└──┘\n"), Symbols("   ", " ♕ ", "│")), (Style("", "{row}", "\n", "\n\n"), Symbols("[ ]", "[Q]", "")),
    (Style("{axis}\n", "{r}  {row}", "\n", "\n"), Symbols("0", "1", "  ")), (Style("", "{R} {row} {R}", "\n", "\n{axis}\n\n"), Symbols(".", "Q", " ")),
    (Style("0{axis}\n", "{r}  {row}", "\n", "\n\n"), Symbols(".", "Q", "  ")), (Style("{axis}\n", "{r}. {row}", "\n", "\n\n"), Symbols(".", "Q", " ")),
    (Style("", "{row} {r}", "\n", "\n\n"), Symbols("0", "1", " ")), (Style("  a b c d\n", "{rank} {row}", "\n", "\n"), Symbols(".", "q", " ")),
    (Style("", "Row {r}: [{row}]", "\n", "\n\n"), Symbols("0", "1", ", ")), (Style("", "第{R}行 {row}", "\n", "\n\n"), Symbols("0", "1", " ")),
    (Style("| | a | b |\n|---|:-:|\n", "| **{R}** | {row} |", "\n", "\n\n"), Symbols("", "**Q**", " | ")),
    (Style("", "{row}", "\n", "\n\n"), Symbols("", "皇后", "\t")), (Style("", "{row}", "\n", "\n\n"), Symbols("", "Q", ",")),
    (Style("", "{row}", "\n", "\n\n"), Symbols(" ", "Q", "")), (Style("", "{row}", "\n", "\n\n"), Symbols("0", "{R}", " ")),
    (Style("", "{row}", "\n", "\n\n"), Symbols("0", "8", " ")), (Style("", "{row}", "\n", "\n\n"), Symbols("-1", "1", " ")),
    (Style("", "{row}", "\n", "\n\n"), Symbols("⬜", "👑", "")), (Style("", "{row}", "\n", "\n\n"), Symbols("．", "Ｑ", "\u{3000}")),
    (Style("", "{row}", "\n", "\n\n"), Symbols("\x1b[47m . \x1b[0m", "\x1b[31m Q \x1b[0m", "")),
    (Style("[", "\"{row}\"", ",", "]\n"), Symbols(" ", "Q", "")), (Style("", "{row}", "\n", "\n\n"), Symbols(" ", "Q", " ")),
    (Style("", "{row}", "\n", "\n\n"), Symbols("1", "0", " ")), (Style("", "{row}", "\n", "\n\n"), Symbols("|_", "|Q", "")),
    (Style("", "{row}", "\n", "\n\n"), Symbols("--", "Q{R}", " ")), (Style("", "{row}", "\n", "\n\n"), Symbols(".", "Q{r}", " ")),
    (Style("", "|{row}|", "\n", "\n\n"), Symbols("  ", "Q{R}", "|")), (Style("", "{row}", "\n", "\n\n"), Symbols(".", "{R}", " ")),
    (Style("", "{row}", "\n", "\n\n"), Symbols(".", "{r}", " ")), (Style("", "{row}", "\n", "\n\n"), Symbols("0", "Q{R}", "\t")),
    (Style("", "#{row}#", "\n", "\n\n"), Symbols(".", "Q", "")), (Style("* * * * * *\n", "* {row} *", "\n", "\n* * * * * *\n"), Symbols("0", "1", " ")),
    (Style("**********\n", "*{row}*", "\n", "\n**********\n\n"), Symbols("-", "Q", "")), (Style("", "+ {row} +", "\n", "\n\n"), Symbols("o", "x", " ")),
];
const NO_CELLS: Symbols = Symbols("", "", "");

fn boards(n: usize, mistake: Option<Mistake>, most: usize) -> Vec<Vec<Spot>> {
    let rules = Rules { mistake, ..Size::new(n).unwrap().into() };
    let next = |from: Option<&_>| neighbour(&rules, from, Direction::Forward, &Monitor::default()).unwrap();
    let all = std::iter::successors(next(None), |board| next(Some(board))).take(most);
    all.map(|board| board.queens().map(|queen| (queen.row as i32, queen.col as i32)).collect()).collect()
}

fn print(
    boards: &[Vec<Spot>],
    Style(open, each, between, close): &Style,
    Symbols(blank, queen, gap): &Symbols,
) -> String {
    let board = |(index, queens): (usize, &Vec<Spot>)| {
        let n = queens.len() as i32;
        let part = |&(row, col): &Spot| {
            let cells: Vec<&str> = (0..n).map(|at| if at == col { *queen } else { *blank }).collect();
            let values = [("{r}", row), ("{R}", row + 1), ("{c}", col), ("{C}", col + 1), ("{rank}", n - row)];
            let text = each.replace("{row}", &cells.join(gap));
            values.iter().fold(text, |text, (name, value)| text.replace(name, &value.to_string()))
        };
        let axis: String = (0..n).map(|col| format!("  {col}")).collect();
        let fill = |text: &str| text.replace('#', &index.to_string()).replace("{axis}", &axis);
        let open = open.split("##").map(fill).collect::<Vec<_>>().join(&format!("#{index}"));
        open + &queens.iter().map(part).collect::<Vec<_>>().join(between) + &fill(close)
    };
    (1..).zip(boards).map(board).collect()
}

/// The boards of a text, the lines that could not be read, and its total.
type Reading = (Vec<Vec<Spot>>, Vec<(usize, Why)>, Option<u64>);

fn read(text: &str) -> Reading {
    let text = clean_text(text.as_bytes());
    let survey = Survey::of(&text, Hints::default());
    let mut boards = Vec::new();
    let mut unread = Vec::new();
    let mut totals = Totals::default();
    for found in survey.read() {
        match found {
            Found::Board(board) => boards.push(board.queens),
            Found::Unread(line) => unread.push((line.line, line.why)),
            Found::Total(total) => totals.add(total, boards.len()),
            Found::ImpossibleTotal(_) | Found::Remark(_) | Found::Axis(_) => {}
        }
    }
    let total = totals.into_totals(boards.len(), survey.size()).first().map(|total| total.value);
    (boards, unread, total)
}

fn styles() -> impl Iterator<Item = (&'static Style, &'static Symbols)> {
    LISTS.iter().chain(PAIRS).map(|style| (style, &NO_CELLS)).chain(GRIDS.iter().map(|(style, cells)| (style, cells)))
}

/// Reads `expected` back from every style, bare and between a heading and a total.
fn assert_reads_back<'a>(expected: &[Vec<Spot>], styles: impl Iterator<Item = (&'a Style, &'a Symbols)>) {
    let n = expected[0].len();
    let count = expected.len() as u64;
    let mut misread = Vec::new();
    for (style, cells) in styles {
        let bare = print(expected, style, cells);
        let framed = format!("{n}-Queens, N = {n}\n********\n{bare}\nTotal: {count}\nTime: 0.003 s\n");
        for (text, total) in [(bare, None), (framed, Some(count))] {
            let found = read(&text);
            if found != (expected.to_vec(), Vec::new(), total) {
                let start: String = text.chars().take(90).collect();
                misread.push(format!("{start:?}: {} {:?} {:?}", found.0.len(), found.1.first(), found.2));
                break;
            }
        }
    }
    assert!(misread.is_empty(), "of {count} boards of size {n}:\n{}", misread.join("\n"));
}

#[test]
fn several_solutions_read_back_in_every_style() {
    [4, 6, 8].into_iter().for_each(|n| assert_reads_back(&boards(n, None, 12), styles()));
}

#[test]
fn one_solution_reads_back_in_every_style() {
    [8, 5, 4].into_iter().for_each(|n| assert_reads_back(&boards(n, None, 1), styles()));
}

#[test]
fn large_boards_read_back_in_every_style() {
    [12, 16].into_iter().for_each(|n| assert_reads_back(&boards(n, None, 2), styles()));
}

#[test]
fn invalid_boards_read_back_in_every_style() {
    assert_reads_back(&boards(4, Some(Mistake::NoColumn), 24), styles());
    assert_reads_back(&boards(5, Some(Mistake::NoDiagonal), 12), styles());
}

#[test]
fn running_numbers_and_joined_digits_need_no_mark() {
    let joined = [Style("", "{C}", "", "\n"), Style("#:", "{c}", "", "\n"), Style("", "{C}", "", " ")];
    let numbered = [Style("# ", "{c}", " ", "\n"), Style("#,", "{C}", ",", "\n"), Style("第#种 ", "{C}", "", "\n")];
    for n in [4, 5, 6, 8] {
        assert_reads_back(&boards(n, None, 92), joined.iter().chain(&numbered).map(|style| (style, &NO_CELLS)));
    }
}

#[test]
fn grids_side_by_side_are_read_from_the_left() {
    let looks = [
        (".", "Q", "", " "),
        (".", "Q", " ", "    "),
        ("0", "1", " ", "\t"),
        ("_", "X", " ", " | "),
        ("0", "1", "", "  "),
    ];
    for (n, mistake, abreast) in
        [(8, None, 4), (8, None, 5), (6, None, 4), (4, None, 2), (5, Some(Mistake::NoDiagonal), 3)]
    {
        let expected = boards(n, mistake, 92);
        for (blank, queen, gap, between) in looks {
            let band = |boards: &[Vec<Spot>]| {
                let grids = print(boards, &Style("", "{row}", "\n", "\n"), &Symbols(blank, queen, gap));
                let line = |row| grids.lines().skip(row).step_by(n).collect::<Vec<_>>().join(between) + "\n";
                (0..n).map(line).collect::<String>() + "\n"
            };
            let text: String = expected.chunks(abreast).map(band).collect();
            assert_eq!(read(&text), (expected.clone(), Vec::new(), None), "{text}");
        }
    }
}

#[test]
fn an_unused_first_element_and_comments_are_skipped() {
    assert_reads_back(&boards(8, None, 92), [(&Style("[0, ", "{C}", ", ", "]\n"), &NO_CELLS)].into_iter());
    let commented = Style("[", "\"{row}\", // row {r}", "\n ", "\n],\n");
    assert_reads_back(&boards(4, None, 2), [(&commented, &Symbols(".", "Q", ""))].into_iter());
}

#[test]
fn totals_are_told_from_other_numbers() {
    #[rustfmt::skip]
    let totals = [
        "\"92\"", "92,,,,,,,", "92;",
        "92", "Total: 92", "count=92", "92 solutions", "Found 92 solutions in 3 ms", "Number of solutions: 92",
        "Total solutions for N=8: 92", "There are 92 distinct solutions to the 8-queens problem.", "92 solution(s)",
        "Total number of solutions for 8 queens is 92", "共有92种解法", "8皇后问题一共有 92 个解", "方案总数：92",
        "Solutions found: 92\nTotal steps: 2057", "Total 92", "解的个数为92", "N = 8, solutions = 92, time = 3",
        "Expected 4 solutions, found 92", "Found 92 solutions (expected 4)", "Answer: 92", "Number of solution = 92",
    ];
    #[rustfmt::skip]
    let others = [
        "Total time: 92 ms", "Solutions for N = 8", "8 Queens solutions", "第92种解法", "共用时92毫秒", "Solution 92",
        "First 3 solutions:", "递归次数：2057", "Process finished with exit code 0", "real\t0m0.003s",
        "Process exited after 0.0213 seconds with return value 0", "[92 rows x 8 columns]", "Enter n: 8",
        "PS C:\\cs101\\lab3> python3 queens8.py 8", "Python 3.11.4 (main, Jun 7 2023, 10:13:09) [GCC 11.2.0]",
        "Board size: 8x8", "8行8列的棋盘", "Name: Li Lei 20231234, class 2", "Date: 5/1/2024",
        "请输入皇后个数(n<=20):4", "请输入皇后个数(1-5):4", "Enter the queen count: 4", "Finished in 4 ms",
        "Expected solutions: 92", "92 solutions expected", "Total states explored: 92", "Solutions checked: 92",
        "Total moves: 92", "正确的解应该有92种",
    ];
    let lines = totals.map(|line| (line, Some(92))).into_iter().chain(others.map(|line| (line, None)));
    let misread: Vec<_> = lines
        .map(|(line, total)| (line, total, read(&format!("[1, 3, 0, 2]\n{line}\n"))))
        .filter(|(_, total, found)| (found.0.len(), found.1.len(), found.2) != (1, 0, *total))
        .collect();
    assert_eq!(misread, []);
    assert_eq!(read("14,200 solutions\n[1, 3, 0, 2]").2, Some(14_200));
}

#[test]
fn a_broken_board_is_reported_and_the_rest_are_read() {
    let grid = ".Q..\n...Q\nQ...\n..Q.\n";
    let list = "[1, 3, 5, 0, 2, 4]\n";
    for (text, boards, unread) in [
        (format!("{list}[2, 5, 1, 4, 0]\n{list}"), 2, (2, Why::Numbers(5))),
        (format!("{list}[2, 5, 1, 4, 0, 3, 3]\n{list}"), 2, (2, Why::Numbers(7))),
        (format!("{list}[2, 5, x, 4, 0, 3]\n{list}"), 2, (2, Why::Garbled)),
        (format!("{list}{list}[2, 5"), 2, (3, Why::Numbers(2))),
        (format!("{list}{list}[2,"), 2, (3, Why::Numbers(1))),
        (format!("{list}{list}2 5"), 2, (3, Why::Numbers(2))),
        (format!("{list}[2, 5, _, _, _, _]"), 1, (2, Why::Numbers(2))),
        ("[[1, 3, 0, 2], [2".to_owned(), 1, (1, Why::Numbers(1))),
        (format!("{list}[32767, 4198, 0, -88, 21845, 0]"), 1, (2, Why::Garbled)),
        ("246135\n36251\n415263\n".to_owned(), 2, (2, Why::Numbers(5))),
        (format!("{grid}\n..Q.\nQ...\n"), 1, (6, Why::Rows(2))),
        (format!("..Q.\nQ...\n...Q\n\n{grid}"), 1, (1, Why::Rows(3))),
        (format!("..Q.\nQ..\n...Q\n.Q..\n{grid}"), 1, (2, Why::Garbled)),
        (format!("..Q.\nQ.Z.\n...Q\n.Q..\n{grid}"), 1, (2, Why::Garbled)),
        ("(0,1) (1,3) (2,0) (3,2)\n(0,2) (1,0)".to_owned(), 1, (2, Why::Queens(2))),
        ("1Q2/3Q/Q3/2Q1\n2Q1/Q4/3Q/1Q2".to_owned(), 1, (2, Why::Garbled)),
    ] {
        let found = read(&text);
        assert_eq!((found.0.len(), found.1), (boards, vec![unread]), "{text}");
    }
}

#[test]
fn a_column_of_squares_is_no_margin() {
    // A solution of the size below, with a row more anywhere, and a column more that has some queens or none.
    let solution = [0, 2, 4, 1, 3];
    for (is_left, spare_row) in [false, true].into_iter().flat_map(|is_left| (0..6).map(move |row| (is_left, row))) {
        for (more, queen) in [0, 0b100, 0b1010, 0b10101, 0b110111].into_iter().flat_map(|it| [(it, "1"), (it, "Q")]) {
            let mut rows: Vec<Vec<bool>> = solution.map(|at| (0..5).map(|col| col == at).collect()).into();
            rows.insert(spare_row, vec![false; 5]);
            let mut text = String::new();
            for (at, mut row) in rows.into_iter().enumerate() {
                row.insert(if is_left { 0 } else { 5 }, more >> at & 1 == 1);
                text += &(row.iter().map(|&is_queen| if is_queen { queen } else { "0" }).collect::<Vec<_>>().join(" ")
                    + "\n");
            }
            let counts_from_one = is_left && spare_row == 0 && more == 0;
            assert_eq!(Survey::of(&text, Hints::default()).size().get(), if counts_from_one { 5 } else { 6 }, "{text}");
        }
    }
}
