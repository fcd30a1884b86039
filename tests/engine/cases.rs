//! The fault cases of tests/cases.

use std::fs;
use std::path::Path;

use crate::support::{check, faults};

#[test]
fn each_case_draws_its_one_fault_and_its_twin_none() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let table = read("expected.tsv");
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), fs::read_dir(&folder).unwrap().flatten().filter(|entry| entry.path().is_dir()).count());
    for row in rows {
        let [case, severity, code, pointer] = row[..] else { panic!("bad row {row:?}") };
        let report = check(read(case));
        assert_eq!(faults(&report), [format!("{code} at {pointer}")], "{case}");
        assert_eq!(report.valid, severity != "error", "{case}");
        assert_eq!(faults(&check(read(&case.replace("/bad", "/good")))), Vec::<String>::new(), "the twin of {case}");
    }
}
