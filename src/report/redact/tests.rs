use super::*;

/// Each text has its secrets between « and ».
const MARKED: &[&str] = &[
    "key «sk-ant-api03-AbCd_1234» was refused",
    r"line\n«sk-ant-oat01-AbCd1234»\n",
    "«ghp_0123456789abcdefABCDEF» and «AKIA0123456789ABCDEF»",
    "«eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln» expired",
    r"«-----BEGIN RSA PRIVATE KEY-----\nTUlJ+/==\n»-----END RSA PRIVATE KEY-----",
    r#"{"x-api-key": "«hunter two»", "max_tokens": 5}"#,
    r#"{"authorization_token":"«a\"b»","name":"docs"}"#,
    r#""{\"Authorization\": \"Bearer «abc»\", \"a\": 1}""#,
    r#"{"x-api-key": ["«abc»"]}"#,
    r#"{"name": "X-Api-Key", "value": "«abc»"}"#,
    r#"["x-api-key", "«abc»", "accept", "*/*"]"#,
    "[(b'authorization', b'Basic «YTpi»')]",
    "Anthropic(api_key='«abc»', authToken=\"«def»\")",
    "x-api-key:\n    - «abc»\n  accept: json",
    "password: «hunter»\n",
    "curl -H 'Cookie: «a=1; b=2»' -H \"x-api-key: «abc»\" -u «me:pw» https://example.com",
    "Authorization: «AWS4-HMAC-SHA256 Credential=a, Signature=b»\r\nHost: x",
    "ANTHROPIC_API_KEY=«abc» node app.js",
    r#""args": ["--api-key", "«abc»", "--token=«déf»"]"#,
    "sent Bearer «abc123xyz» twice",
    "https://«me:p@ss»@example.com/a@b?q=1&api_key=«abc»&key=«def»#top",
    "SSN «123-45-6789», ssn: «123456789».",
    "MRN #«A0012345» and medical record number is «88123»",
    r#"{"date_of_birth": "«1980-01-02»"} DOB: «March 3, 1980», seen today"#,
];

const CLEAN: &[&str] = &[
    "`max_tokens`: 4096 is less than `budget_tokens`: 8000",
    "unexpected token: comma",
    "a bearer token, and Basic authentication",
    r#"{"api_key": "${API_KEY}", "Authorization": "Bearer ${TOKEN}", "token": null, "secret": ""}"#,
    r#"{"authorization": {"get_stock": "in-tool"}, "required": ["password", "token", "name"]}"#,
    r#"{"name": "authorization", "description": "who may"}"#,
    "password:\n  type: string",
    "x-api-key: $ANTHROPIC_API_KEY",
    "https://example.com/a@b?q=key&keyword=x",
    "npm_search_packages_by_keyword_and_scope, srvtoolu_01WYG3ziw53XMcoyKL4XcZmE",
    "The patient's date of birth (YYYY-MM-DD), MRN and SSN, on 2025-01-02",
];

#[test]
fn masks_exactly_the_secrets() {
    for marked in MARKED {
        let parts = marked.split(['«', '»']).enumerate();
        let expected: String = parts.map(|(index, part)| if index % 2 == 0 { part } else { MASK }).collect();
        assert_eq!(redact(&marked.replace(['«', '»'], "")), expected);
        assert_eq!(redact(&expected), expected, "masking twice changes nothing");
    }
}

#[test]
fn borrows_clean_text() {
    for text in CLEAN {
        assert!(matches!(redact(text), Cow::Borrowed(_)), "{}", redact(text));
    }
}

#[test]
fn names_each_kind() {
    let text = "sk-ant-abcd1234 token=a1 ftp://a:b@c 123-45-6789 MRN 12345 DOB 1/2/1980";
    let kinds: Vec<_> = secrets(text).map(|secret| secret.kind).collect();
    use SecretKind::*;
    assert_eq!(kinds, [ProviderKey, Credential, UrlCredential, SocialSecurityNumber, MedicalRecordNumber, DateOfBirth]);
}

#[test]
fn knows_credential_names() {
    assert!(["X-Api-Key", "GITHUB_TOKEN", "clientSecret", "set-cookie"].into_iter().all(is_credential_name));
    assert!(!["max_tokens", "anthropic-beta", "dob", ""].into_iter().any(is_credential_name));
}

#[test]
fn survives_any_cut() {
    for text in MARKED {
        for (cut, _) in text.char_indices() {
            for part in [&text[..cut], &text[cut..]] {
                assert!(secrets(part).all(|secret| part.get(secret.range).is_some_and(|value| !value.is_empty())));
            }
        }
    }
}
