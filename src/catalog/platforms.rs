//! Where the Messages API is served, and what each place offers.

use super::Support::{self, No, Unknown, Yes};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Platform {
    ClaudeApi,
    ClaudeOnAws,
    /// Foundry, where it is not known who hosts the deployment.
    Foundry,
    FoundryAnthropic,
    FoundryAzure,
    GoogleAnthropic,
    Vertex,
    Bedrock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    WebSearch,
    WebFetch,
    /// The web tool versions that filter dynamically.
    NewerWebTools,
    CodeExecution,
    Programmatic,
    Advisor,
    ToolSearch,
    Mcp,
    Threads,
    AsyncTools,
}

impl Feature {
    /// Its name in a sentence.
    pub fn label(self) -> &'static str {
        match self {
            Feature::WebSearch => "web search",
            Feature::WebFetch => "web fetch",
            Feature::NewerWebTools => "web tools dated 20260209 or later",
            Feature::CodeExecution => "code execution",
            Feature::Programmatic => "programmatic calling",
            Feature::Advisor => "the advisor",
            Feature::ToolSearch => "tool search",
            Feature::Mcp => "the MCP connector",
            Feature::Threads => "threads",
            Feature::AsyncTools => "async tools",
        }
    }
}

struct Row {
    name: &'static str,
    label: &'static str,
    /// In the order of `Feature`.
    features: [Support; 10],
}

#[rustfmt::skip]
static ROWS: [Row; 8] = [
    //                                                                                   search fetch newer    code     program. advisor tool s.  MCP      threads  async
    Row { name: "claude-api",        label: "the Claude API",                 features: [Yes,   Yes,  Yes,     Yes,     Yes,     Yes,    Yes,     Yes,     Yes,     Yes] },
    Row { name: "claude-on-aws",     label: "Claude Platform on AWS",         features: [Yes,   Yes,  Yes,     Yes,     Yes,     Yes,    Yes,     Yes,     Yes,     Yes] },
    Row { name: "foundry",           label: "Foundry",                        features: [Yes,   Yes,  Unknown, Unknown, Unknown, No,     Yes,     Unknown, Yes,     Yes] },
    Row { name: "foundry-anthropic", label: "Foundry hosted on Anthropic",    features: [Yes,   Yes,  Yes,     Yes,     Yes,     No,     Yes,     Yes,     Yes,     Yes] },
    Row { name: "foundry-azure",     label: "Foundry hosted on Azure",        features: [Yes,   Yes,  No,      No,      No,      No,     Yes,     No,      Yes,     Yes] },
    Row { name: "google-anthropic",  label: "Anthropic-managed Google Cloud", features: [Yes,   Yes,  Yes,     Unknown, Unknown, Yes,    Unknown, Unknown, Yes,     Yes] },
    Row { name: "vertex",            label: "Vertex AI",                      features: [Yes,   No,   No,      No,      No,      No,     Yes,     No,      Unknown, Yes] },
    Row { name: "bedrock",           label: "Bedrock",                        features: [No,    No,   No,      No,      No,      No,     Yes,     No,      Unknown, Unknown] },
];

impl Platform {
    pub const ALL: &'static [Platform] = &[
        Platform::ClaudeApi,
        Platform::ClaudeOnAws,
        Platform::Foundry,
        Platform::FoundryAnthropic,
        Platform::FoundryAzure,
        Platform::GoogleAnthropic,
        Platform::Vertex,
        Platform::Bedrock,
    ];

    /// Its name in options and plans.
    pub fn name(self) -> &'static str {
        ROWS[self as usize].name
    }

    /// Its name in a sentence.
    pub fn label(self) -> &'static str {
        ROWS[self as usize].label
    }

    pub fn from_name(name: &str) -> Option<Platform> {
        Platform::ALL.iter().copied().find(|platform| platform.name() == name)
    }

    /// `None` for a gateway or any other host that does not tell.
    pub fn from_url(url: &str) -> Option<Platform> {
        let rest = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://")).unwrap_or(url);
        let end = rest.bytes().position(|byte| matches!(byte, b'/' | b':' | b'?' | b'#'));
        match &rest[..end.unwrap_or(rest.len())] {
            "api.anthropic.com" => Some(Platform::ClaudeApi),
            host if host.starts_with("aws-external-anthropic.") => Some(Platform::ClaudeOnAws),
            host if host.starts_with("bedrock-")
                && (host.ends_with(".amazonaws.com") || host.ends_with(".api.aws")) =>
            {
                Some(Platform::Bedrock)
            }
            host if host.ends_with(".googleapis.com") && host.contains("aiplatform.") => Some(Platform::Vertex),
            host if host.ends_with(".services.ai.azure.com") => Some(Platform::Foundry),
            _ => None,
        }
    }

    pub fn supports(self, feature: Feature) -> Support {
        ROWS[self as usize].features[feature as usize]
    }

    /// Whether it retires models on dates of its own.
    pub fn has_own_schedule(self) -> bool {
        matches!(self, Platform::Bedrock | Platform::Vertex | Platform::GoogleAnthropic)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_host_alone_decides_the_platform() {
        for (url, platform) in [
            ("https://api.anthropic.com:443/v1/messages?beta=true", Some(Platform::ClaudeApi)),
            ("https://bedrock-runtime.us-east-1.amazonaws.com/model/m/invoke", Some(Platform::Bedrock)),
            ("https://us-east5-aiplatform.googleapis.com/v1/projects/p", Some(Platform::Vertex)),
            ("https://team.services.ai.azure.com/anthropic/v1/messages", Some(Platform::Foundry)),
            ("https://gateway.example/api.anthropic.com/v1/messages", None),
            ("/v1/messages", None),
        ] {
            assert_eq!(Platform::from_url(url), platform, "{url}");
        }
    }

    #[test]
    fn rows_follow_the_variants() {
        assert_eq!(Platform::from_name("bedrock"), Some(Platform::Bedrock));
        assert_eq!(Platform::FoundryAzure.name(), "foundry-azure");
        assert_eq!(Platform::Vertex.supports(Feature::WebFetch), No);
    }
}
