//! The allocator. talc is smaller and quicker than the default.

use std::alloc::Layout;
use std::arch::wasm32::{memory_grow, memory_size};
use std::ptr::NonNull;

use talc::base::Talc;
use talc::base::binning::Binning;
use talc::cell::TalcSyncCell;
use talc::source::Source;
use talc::wasm::WasmBinning;

use super::spares::Spares;

const PAGE: usize = 1 << 16;

#[global_allocator]
static ALLOCATOR: Spares<TalcSyncCell<Growth, WasmBinning>> = Spares::of(TalcSyncCell::new_wasm(Growth { end: None }));

/// Grows the memory by an eighth at least. Each step can set off the host's garbage collector, so growing a page at a
/// time would double the time of a large report.
#[derive(Debug)]
struct Growth {
    end: Option<NonNull<u8>>,
}

// SAFETY: it allocates nothing itself.
unsafe impl Source for Growth {
    fn acquire<B: Binning>(talc: &mut Talc<Self, B>, layout: Layout) -> Result<(), ()> {
        let pages = (layout.size() / PAGE + 2).max(memory_size::<0>() / 8);
        let Some(start) = memory_grow::<0>(pages).checked_mul(PAGE) else {
            // Rust would abort without a word. `js/engine/engine.ts` knows this one.
            wasm_bindgen::throw_str("out of memory")
        };
        let (base, end) = (start as *mut u8, start.saturating_add(pages * PAGE) as *mut u8);
        // SAFETY: the pages are new, and nothing else uses them.
        talc.source.end = unsafe {
            match talc.source.end.filter(|heap_end| heap_end.as_ptr() == base) {
                Some(heap_end) => Some(talc.extend(heap_end, end)),
                None => talc.claim(base, end.addr() - start),
            }
        };
        talc.source.end.map(drop).ok_or(())
    }
}
