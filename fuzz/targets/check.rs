//! `check` on bytes, with and without a plan, and all else that reads a whole input.
#![no_main]

use std::rc::Rc;

use turnlint::{Options, Session, Settings, assist, formats, plan, timeline::timeline};
use turnlint_fuzz::{assert_ranges_within, mutate_values};

thread_local! {
    static SETTINGS: [Rc<Settings>; 2] = [None, Some(include_str!("../../examples/plans/server-tools.json").into())]
        .map(|plan| Settings::new(&Options { plan, excerpts: true, ..Options::default() }).unwrap());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &formats::decode(bytes).text;
    let report = SETTINGS.with(|settings| Session::new(&settings[bytes.len() % 2]).check_bytes(bytes));
    assert_ranges_within(&report, text);
    let offset = bytes.iter().map(|&byte| usize::from(byte)).sum::<usize>() % (text.len() + 1);
    match bytes.len() / 2 % 4 {
        0 => assert_ranges_within(&timeline(text, true), text),
        1 => assert_ranges_within(&(assist::hover(text, offset), assist::links(text, offset)), text),
        2 => assert_ranges_within(&assist::complete(text, offset), text),
        _ => _ = (plan::draft(text), plan::describe(text)),
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_values(data, size, max_size, seed)
});
