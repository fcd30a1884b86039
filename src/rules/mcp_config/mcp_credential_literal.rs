use crate::plan::secrets_in;
use crate::rules::prelude::*;

rule! {
    code: "mcp-credential-literal",
    level: Warning,
    summary: "An MCP client's configuration holds a credential",
    why: "`.mcp.json` is made to be committed and shared, and the credential goes with it.",
    help: "Write `${VAR}` in its place, set that variable outside the file, and rotate the credential.",
    sources: [Klaudia],
    check: McpConfig(check),
}

fn check(config: &McpConfig, out: &mut Reporter) {
    let Some(servers) = config.root.get("mcpServers") else { return };
    for (holder, kind) in
        secrets_in(servers).filter(|&(holder, kind)| !kind.is_patient_identifier() && !is_setting(holder))
    {
        report!(out, holder, "this value holds {} where `${{VAR}}` belongs", kind.describe());
    }
}

/// A path or a small number under a name such as `GOOGLE_APPLICATION_CREDENTIALS` or `MAX_TOKEN`.
fn is_setting(value: Node) -> bool {
    let text = value.as_str().unwrap_or(value.raw());
    let is_path = ["/", "./", "../", "~/"].iter().any(|start| text.starts_with(start)) && text.contains('.');
    is_path && !text.contains(' ') || text.parse::<u16>().is_ok()
}

examples! {
    fails: [
        json!({ "mcpServers": { "fares": { "url": "https://example.com/mcp", "headers": { "Authorization": "Bearer 4f9a1c77d2" } } } }),
    ],
    passes: [
        json!({ "mcpServers": { "fares": { "url": "https://example.com/mcp", "headers": { "Authorization": "Bearer ${FARES_TOKEN}" } } } }),
    ],
}
