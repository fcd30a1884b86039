//! Keeps a few freed blocks of each small size for reuse. A check of a small request makes dozens of such allocations,
//! and splitting and merging them would take a twentieth of its time.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;

const STEP: usize = 16;
const LARGEST: usize = 1024;
const MOST_OF_A_SIZE: usize = 32;

pub struct Spares<A> {
    heap: A,
    /// By size: the first block, which holds the address of the next, and how many there are.
    lists: [Cell<(*mut u8, usize)>; LARGEST / STEP + 1],
}

// SAFETY: WebAssembly without atomics has one thread.
#[cfg(not(target_feature = "atomics"))]
unsafe impl<A> Sync for Spares<A> {}

impl<A> Spares<A> {
    pub const fn of(heap: A) -> Self {
        Self { heap, lists: [const { Cell::new((std::ptr::null_mut(), 0)) }; _] }
    }

    #[inline(always)]
    fn list(&self, layout: Layout) -> Option<&Cell<(*mut u8, usize)>> {
        self.lists.get(layout.size() / STEP).filter(|_| layout.align() == STEP)
    }
}

#[inline(always)]
fn rounded(size: usize, align: usize) -> Layout {
    // SAFETY: both alignments are powers of two. No size near the limit can be had, so none is ever freed.
    unsafe { Layout::from_size_align_unchecked((size + STEP - 1) & !(STEP - 1), align.max(STEP)) }
}

// SAFETY: the heap only ever sees rounded layouts, so any block of a list suits any request that leads to that list.
unsafe impl<A: GlobalAlloc> GlobalAlloc for Spares<A> {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let layout = rounded(layout.size(), layout.align());
        match self.list(layout).map(|list| (list, list.get())) {
            Some((list, (block, count @ 1..))) => {
                list.set((unsafe { block.cast::<*mut u8>().read() }, count - 1));
                block
            }
            _ => unsafe { self.heap.alloc(layout) },
        }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let layout = rounded(layout.size(), layout.align());
        match self.list(layout).map(|list| (list, list.get())) {
            Some((list, (next, count @ ..MOST_OF_A_SIZE))) => {
                unsafe { block.cast::<*mut u8>().write(next) };
                list.set((block, count + 1));
            }
            _ => unsafe { self.heap.dealloc(block, layout) },
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe { self.heap.realloc(block, rounded(layout.size(), layout.align()), rounded(size, STEP).size()) }
    }
}
