use crate::rules::prelude::*;

rule! {
    code: "container-not-reused",
    level: Warning,
    summary: "A request does not name the container of the response that it goes on from",
    why: "It gets a new container, without the files and variables that the history speaks of. While code waits for \
          results, the wrong id is an error.",
    help: "Set `container` to the `container.id` of the latest response.",
    sources: [CodeExecution, Programmatic],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(earlier) = conversation.earlier else { return };
    let Some((returned, place)) = &earlier.container else { return };
    let (body, code_waits) = (&conversation.body, conversation.answer_to_paused_code().is_some());
    // Dynamic filtering leaves nothing in its container that a later turn needs.
    let is_needed = conversation.tools.declare_code_execution
        || conversation.server_calls().any(|call| call.resumes && call.name() == "code_execution");
    match (body.container_id(), body.container.or(body.messages)) {
        (Some(id), _) if id.digest() != *returned && (is_needed || code_waits) => {
            let finding = report!(out, id, "this is not the container that the previous response ran in")
                .related_at(place.clone(), "the id that the API returned")
                .level(if code_waits { Level::Error } else { Level::Warning });
            if code_waits {
                finding.restore_container(conversation, earlier);
            }
        }
        (None, Some(node)) if is_needed && !code_waits && !body.is_partial() => {
            let last = conversation.messages.last().map_or(node, |message| message.node);
            report!(
                out,
                body.container.unwrap_or(last),
                "the request has no `container`, so code will start in an empty one"
            )
            .related_at(place.clone(), "the id that the API returned")
            .restore_container(conversation, earlier);
        }
        _ => {}
    }
}

examples! {
    fails: [json!([
        exchange(declaring([code_tool()]), with_container(response([code_call("srvtoolu_1"), code_result("srvtoolu_1")], "end_turn"))),
        unanswered(chat([code_tool()], [assistant([code_call("srvtoolu_1"), code_result("srvtoolu_1")]), user("Now plot it.")])),
    ])],
    passes: [json!([
        exchange(declaring([code_tool()]), with_container(response([code_call("srvtoolu_1"), code_result("srvtoolu_1")], "end_turn"))),
        unanswered(in_container(chat([code_tool()], [assistant([code_call("srvtoolu_1"), code_result("srvtoolu_1")]), user("Now plot it.")]))),
    ])],
}
