//! `queens trace`.

use crate::{printed, run};

#[test]
fn the_json_of_each_event() {
    let line = |step: u64| printed(&format!("trace --json --from {step} --limit 1 --coords chess --lang zh"));
    assert_eq!(line(1), "{\"step\":1,\"event\":\"place\",\"row\":0,\"col\":0}\n");
    assert_eq!(line(2), "{\"step\":2,\"event\":\"conflict\",\"row\":1,\"col\":0,\"by\":[0,0],\"line\":\"column\"}\n");
    assert!(line(3).contains("\"line\":\"diagonal\"") && line(6).contains("\"line\":\"anti-diagonal\""));
    assert_eq!(line(24), "{\"step\":24,\"event\":\"backtrack\",\"row\":4,\"col\":3}\n");
    assert_eq!(line(982), "{\"step\":982,\"event\":\"solution\",\"index\":1,\"queens\":[0,4,7,5,2,6,1,3]}\n");
    let dead_end = printed("trace 4 --json --strategy forward --from 3 --limit 1");
    assert_eq!(dead_end, "{\"step\":3,\"event\":\"dead-end\",\"row\":2}\n");
}

#[test]
fn a_line_a_step_and_from_lands_where_counting_lines_would() {
    for options in ["", "--json", "--lang zh", "--strategy fewest --pin 3,3 --block 0,1 --mistake one-diagonal"] {
        let all = printed(&format!("trace {options}"));
        assert!(options.contains("--pin") || all.lines().count() == 17_868);
        assert!(printed(&format!("trace {options} --from 500 --limit 40")).lines().eq(all.lines().skip(499).take(40)));
    }
}

#[test]
fn sentences_explain_and_the_last_one_concludes() {
    let all = printed("trace 4");
    assert!(all.starts_with("Step 1: Row 0, column 0 is safe"));
    assert!(all.contains("[1, 3, 0, 2]") && all.ends_with("it found 2 solutions.\n") && all.is_ascii());
    assert!(printed("trace 3").ends_with("there is no solution for 3 queens.\n"));
}

#[test]
fn a_far_step_is_sought_and_one_past_the_end_is_a_no() {
    assert!(printed("trace 32 --json --from 2887216498 --limit 1").contains("\"event\":\"solution\",\"index\":1"));
    let refusal = "there is no step 17,869: this search ends at step 17,868\n";
    assert_eq!(run("trace --from 17869"), (1, String::new(), refusal.to_owned()));
}
