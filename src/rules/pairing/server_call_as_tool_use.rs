use super::partners::Partners;
use crate::rules::prelude::*;

rule! {
    code: "server-call-as-tool-use",
    level: Error,
    summary: "A server call is sent back as a client `tool_use`",
    why: "Frameworks with one kind of tool call lose the difference. The API goes by the `srvtoolu_` id and reports a \
          missing `tool_result`, even where one follows.",
    help: "Send the block back as `server_tool_use` with its own result block, or remove both.",
    sources: [Corpus, Reports],
    api_errors: ["`tool_use` ids were found without `tool_result` blocks immediately after: srvtoolu_"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let partners = Partners::new(conversation);
    for (position, call) in conversation.calls.iter().enumerate().filter(|(_, call)| call.is_disguised()) {
        let finding = report!(
            out,
            call.block.node,
            "`{}` is the id of a server call, but the block's type is `tool_use`",
            call.id
        )
        .about(call.id);
        let answer = conversation.answer_to(call).or_else(|| partners.answer(position));
        let can_resume = call.block.turn as usize + 1 == conversation.sent_turns().len();
        match answer {
            Some(answer) if !answer.is_server() => {
                let id = &call.id["srv".len()..];
                let fix = finding.fix(Unsafe, "Give the call and its result a client call's id");
                fix.replace_text(call.id_node(), id).replace_text(answer.id_node(), id);
            }
            _ if (answer.is_some() || can_resume) && catalog::server_call(call.name()).is_some() => {
                finding.fix(Safe, "Make it a `server_tool_use`").replace_text(call.block.tag_node(), "server_tool_use");
            }
            _ => _ = finding.fix(Unsafe, "Remove the call").remove_call(conversation, call),
        }
    }
}

examples! {
    fails: [chat([search_tool()], [
        assistant([with(search_call("srvtoolu_1"), json!({ "type": "tool_use" }))]),
        user([client_result("srvtoolu_1")]),
    ])],
    passes: [chat([search_tool()], [assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1")]), user("Thanks.")])],
}
