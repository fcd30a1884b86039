use crate::rules::prelude::*;

rule! {
    code: "text-blank",
    level: Error,
    summary: "A text block holds only white space",
    why: "The API refuses a turn with nothing else in it. It accepts such a block beside other content of the \
          assistant's, and reports differ on other places.",
    help: "Drop the block, and the message if nothing is left.",
    sources: [Reports],
    api_errors: ["text content blocks must contain non-whitespace text"],
    check: Conversation(check),
}

const FIX: &str = "Remove the blank text";

fn check(conversation: &Conversation, out: &mut Reporter) {
    let is_blank = |block: &Block| block.text().is_some_and(Node::is_blank);
    for turn in conversation.sent_turns().iter().filter(|turn| turn.role != Role::Unknown) {
        let blocks = conversation.blocks_in(turn);
        let Some(text) = blocks.iter().find_map(blank_text) else { continue };
        if !turn.has_holes && blocks.iter().all(is_blank) {
            report!(out, text, "this turn holds only white space").fix(Safe, FIX).remove_blocks(
                conversation,
                std::slice::from_ref(turn),
                &is_blank,
            );
        } else if turn.role != Role::Assistant {
            report!(out, text, "this text block holds only white space")
                .level(Level::Warning)
                .fix(Safe, FIX)
                .remove_blocks(conversation, std::slice::from_ref(turn), &is_blank);
        }
    }
    let system = conversation.body.system.into_iter().flat_map(Node::items).filter_map(|block| block.get("text"));
    for text in system.filter(|&text| is_white_space(text)) {
        report!(out, text, "this text block holds only white space")
            .level(Level::Warning)
            .fix(Safe, FIX)
            .remove(text.parent().unwrap_or(text));
    }
}

fn blank_text<'a>(block: &Block<'a>) -> Option<Node<'a>> {
    if block.kind == BlockKind::Text { block.text().filter(|&text| is_white_space(text)) } else { None }
}

/// Empty text has a rule of its own.
fn is_white_space(text: Node) -> bool {
    text.is_blank() && !text.is_empty()
}

examples! {
    fails: [
        request(json!({ "messages": [ask(), assistant([text("\n\n")]), user("Hello?")] })),
        request(json!({ "messages": [user([text(" "), text("Hello")])] })),
    ],
    passes: [chat([client_tool()], [assistant([text(" "), client_call("toolu_1")]), user([client_result("toolu_1")])])],
}
