//! Single faults. Each says which blocks it can strike, and what it does to the request there.

use proptest::sample::Index;
use turnlint::rules::examples::*;

#[derive(Debug, Clone)]
pub struct Damaged {
    pub request: Value,
    pub damage: &'static str,
    /// The one issue that it must draw.
    pub code: &'static str,
}

#[derive(Debug, Clone, Copy)]
pub struct Damage {
    name: &'static str,
    code: &'static str,
    fits: fn(&Spot) -> bool,
    strike: fn(&mut Spot),
}

/// One block of a request.
pub struct Spot {
    request: Value,
    message: usize,
    position: usize,
}

impl Damage {
    pub fn apply(self, request: Value, choice: Index) -> Option<Damaged> {
        let lengths: Vec<_> =
            messages(&request).iter().map(|message| message["content"].as_array().unwrap().len()).collect();
        let mut spot = Spot { request, message: 0, position: 0 };
        let mut places = Vec::new();
        for (message, &length) in lengths.iter().enumerate() {
            for position in 0..length {
                (spot.message, spot.position) = (message, position);
                places.extend((self.fits)(&spot).then_some((message, position)));
            }
        }
        (spot.message, spot.position) = *(!places.is_empty()).then(|| choice.get(&places))?;
        (self.strike)(&mut spot);
        Some(Damaged { request: spot.request, damage: self.name, code: self.code })
    }
}

fn messages(request: &Value) -> &[Value] {
    request["messages"].as_array().unwrap()
}

impl Spot {
    fn block(&self) -> &Value {
        &self.request["messages"][self.message]["content"][self.position]
    }

    fn is(&self, tag: &str) -> bool {
        self.block()["type"] == tag
    }

    fn blocks(&self) -> impl Iterator<Item = (usize, &Value)> {
        let numbered = messages(&self.request).iter().enumerate();
        numbered.flat_map(|(number, message)| {
            message["content"].as_array().unwrap().iter().map(move |block| (number, block))
        })
    }

    /// The result of this call or the call of this result, with the number of its message.
    fn partner(&self) -> Option<(usize, &Value)> {
        let (own, other) = if self.block()["id"].is_string() { ("id", "tool_use_id") } else { ("tool_use_id", "id") };
        self.blocks().find(|(_, block)| block[other].is_string() && block[other] == self.block()[own])
    }

    fn is_server_result(&self) -> bool {
        self.block()["type"].as_str().unwrap().ends_with("_tool_result")
    }

    fn answers_code(&self) -> bool {
        self.is("tool_result") && self.partner().unwrap().1["caller"].is_object()
    }

    fn answers_beside_server_call(&self) -> bool {
        let is_waiting =
            |(message, block): (usize, &Value)| message + 1 == self.message && block["name"] == "web_fetch";
        self.is("tool_result") && self.blocks().any(is_waiting)
    }

    fn is_in_last_message(&self) -> bool {
        self.message + 1 == messages(&self.request).len()
    }

    fn content(&mut self) -> &mut Vec<Value> {
        self.request["messages"][self.message]["content"].as_array_mut().unwrap()
    }

    fn set(&mut self, fields: Value) {
        let (position, changed) = (self.position, with(self.block().clone(), fields));
        self.content()[position] = changed;
    }

    fn insert(&mut self, offset: usize, block: Value) {
        let position = self.position + offset;
        self.content().insert(position, block);
    }

    /// An empty message would be a second fault.
    fn remove(&mut self) {
        let position = self.position;
        self.content().remove(position);
        if self.content().is_empty() {
            self.content().push(text("Go on."));
        }
    }

    fn remove_tool(&mut self, name: &str) {
        self.request["tools"].as_array_mut().unwrap().retain(|tool| tool["name"] != name);
    }
}

const fn damage(name: &'static str, code: &'static str, fits: fn(&Spot) -> bool, strike: fn(&mut Spot)) -> Damage {
    Damage { name, code, fits, strike }
}

#[rustfmt::skip]
pub const DAMAGES: &[Damage] = &[
    damage("drop a client result", "tool-use-unanswered", |spot| spot.is("tool_result"), Spot::remove),
    damage("drop a client call", "tool-result-orphaned", |spot| spot.is("tool_use"), Spot::remove),
    damage("repeat a client result", "result-repeated", |spot| spot.is("tool_result"), |spot| spot.insert(1, spot.block().clone())),
    damage("repeat a client call", "call-id-repeated", |spot| spot.is("tool_use"), |spot| spot.insert(1, spot.block().clone())),
    damage("put text before a result", "tool-result-not-first", |spot| spot.is("tool_result"), |spot| spot.insert(0, text("Here."))),
    damage("drop a server result", "server-call-unanswered",
        |spot| spot.is_server_result() && spot.partner().unwrap().0 == spot.message, Spot::remove),
    damage("drop a deferred result", "server-result-overdue",
        |spot| spot.is("web_fetch_tool_result") && spot.partner().unwrap().0 < spot.message, Spot::remove),
    damage("drop a server call", "server-result-orphaned",
        |spot| (spot.is("server_tool_use") || spot.is("mcp_tool_use")) && spot.partner().is_some(), Spot::remove),
    damage("send a server call as a client's", "server-call-as-tool-use",
        |spot| spot.is("server_tool_use") && spot.partner().is_some_and(|(message, _)| message == spot.message),
        |spot| spot.set(json!({ "type": "tool_use" }))),
    damage("empty a server call's input", "server-input-lost",
        |spot| spot.is("server_tool_use") && spot.block()["name"] == "web_fetch", |spot| spot.set(json!({ "input": {} }))),
    damage("answer a waiting server call", "server-call-answered-by-client", Spot::answers_beside_server_call, |spot| {
        let id = spot.block()["tool_use_id"].as_str().unwrap().replace("toolu", "srvtoolu");
        spot.insert(1, client_result(&id));
    }),
    damage("add text beside a waiting call", "mixed-turn-extra-content",
        Spot::answers_beside_server_call, |spot| spot.insert(1, text("Be brief."))),
    damage("add text beside waiting code", "programmatic-extra-content", Spot::answers_code, |spot| spot.insert(1, text("Be brief."))),
    damage("answer code with an image", "programmatic-result-not-text", Spot::answers_code,
        |spot| spot.set(json!({ "content": [{ "type": "image", "source": { "type": "url", "url": PAGE } }] }))),
    damage("lose the container", "container-missing", |spot| spot.answers_code() && spot.is_in_last_message(),
        |spot| spot.request["container"] = Value::Null),
    damage("name another parent", "caller-not-found", |spot| spot.block()["caller"].is_object() && spot.block()["id"].is_string(),
        |spot| spot.set(json!({ "caller": { "type": "code_execution_20260120", "tool_id": "srvtoolu_gone" } }))),
    damage("drop a waiting call's tool", "waiting-tool-undeclared",
        |spot| spot.block()["name"] == "web_fetch" && spot.partner().is_none(), |spot| spot.remove_tool("web_fetch")),
    damage("drop a referenced tool", "tool-reference-undefined",
        |spot| spot.is("tool_search_tool_result") && spot.blocks().filter(|(_, block)| block["type"] == spot.block()["type"]).count() == 1,
        |spot| spot.remove_tool("book_seat")),
    damage("use the generic result type", "server-result-generic",
        Spot::is_server_result, |spot| spot.set(json!({ "type": "server_tool_result" }))),
    damage("lose a signature", "field-missing", |spot| spot.is("thinking"), |spot| spot.set(json!({ "signature": null }))),
    damage("empty a text", "text-empty", |spot| spot.is("text") && spot.position > 0, |spot| spot.set(json!({ "text": "" }))),
    damage("leak an SDK's field", "field-not-permitted", |spot| spot.is("text"), |spot| spot.set(json!({ "parsed_output": 1 }))),
    damage("send an input as a string", "field-wrong-type", |spot| spot.block()["input"].is_object(), |spot| spot.set(json!({ "input": "{}" }))),
];
