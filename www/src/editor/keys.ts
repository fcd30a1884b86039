// The keys that a browser gets wrong in a text that is only partly on screen. CodeMirror's standard keymap would add
// 10 KB of syntax trees and indentation to the first load.
import {
  cursorCharLeft,
  cursorCharRight,
  cursorDocEnd,
  cursorDocStart,
  cursorLineDown,
  cursorLineUp,
  cursorPageDown,
  cursorPageUp,
  insertNewlineKeepIndent,
  selectAll,
  selectCharLeft,
  selectCharRight,
  selectDocEnd,
  selectDocStart,
  selectLineDown,
  selectLineUp,
  selectPageDown,
  selectPageUp,
} from "@codemirror/commands";
import type { Command, KeyBinding } from "@codemirror/view";

function erase(isForward: boolean): Command {
  return (view) => {
    const range = view.state.selection.main;
    const other = range.empty ? view.moveByChar(range, isForward).head : range.anchor;
    const changes = { from: Math.min(range.head, other), to: Math.max(range.head, other) };
    const userEvent = isForward ? "delete.forward" : "delete.backward";
    if (!view.state.readOnly) view.dispatch({ changes, userEvent, scrollIntoView: true });
    return true;
  };
}

export const editingKeys: KeyBinding[] = [
  { key: "ArrowLeft", run: cursorCharLeft, shift: selectCharLeft, preventDefault: true },
  { key: "ArrowRight", run: cursorCharRight, shift: selectCharRight, preventDefault: true },
  { key: "ArrowUp", run: cursorLineUp, shift: selectLineUp, preventDefault: true },
  { key: "ArrowDown", run: cursorLineDown, shift: selectLineDown, preventDefault: true },
  { key: "PageUp", run: cursorPageUp, shift: selectPageUp },
  { key: "PageDown", run: cursorPageDown, shift: selectPageDown },
  { key: "Mod-Home", run: cursorDocStart, shift: selectDocStart },
  { key: "Mod-End", run: cursorDocEnd, shift: selectDocEnd },
  { mac: "Cmd-ArrowUp", run: cursorDocStart, shift: selectDocStart },
  { mac: "Cmd-ArrowDown", run: cursorDocEnd, shift: selectDocEnd },
  { key: "Mod-a", run: selectAll },
  { key: "Enter", run: insertNewlineKeepIndent, shift: insertNewlineKeepIndent },
  { key: "Backspace", run: erase(false), shift: erase(false) },
  { key: "Delete", run: erase(true) },
];
