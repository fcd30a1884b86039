//! References inside a JSON Schema.

use rustc_hash::FxHashMap;

use crate::syntax::Node;

/// A `$ref` that leads back into a schema that it is part of.
pub fn ref_cycle(root: Node<'_>) -> Option<Node<'_>> {
    walk(root, &mut |_, _| {})
}

/// Visits each schema that the root applies, once, and says whether its `$ref` is a pointer to nothing. Stops at a
/// `$ref` that closes a cycle, and returns it.
pub fn walk<'a>(root: Node<'a>, visit: &mut dyn FnMut(Node<'a>, bool)) -> Option<Node<'a>> {
    if root.descendants().any(|node| node.is("$ref")) {
        return walk_graph(root, visit);
    }
    walk_tree(root, visit);
    None
}

/// Without references there is nothing to remember. Recursion is bounded by the parser's limit on depth.
fn walk_tree<'a>(schema: Node<'a>, visit: &mut dyn FnMut(Node<'a>, bool)) {
    visit(schema, false);
    subschemas(schema).for_each(|inner| walk_tree(inner, visit));
}

fn walk_graph<'a>(root: Node<'a>, on_schema: &mut dyn FnMut(Node<'a>, bool)) -> Option<Node<'a>> {
    enum Visit<'a> {
        Enter { schema: Node<'a>, through: Option<Node<'a>> },
        Leave(Node<'a>),
    }
    let mut resolver = Resolver::new(root);
    let is_whole = !root.descendants().any(Node::is_partial);
    // By offset: whether the schema is still on the path being followed.
    let mut is_open = FxHashMap::<usize, bool>::default();
    let mut stack = vec![Visit::Enter { schema: root, through: None }];
    while let Some(visit) = stack.pop() {
        match visit {
            Visit::Leave(schema) => _ = is_open.insert(schema.span().start, false),
            Visit::Enter { schema, through } => match is_open.get(&schema.span().start) {
                Some(true) => return through,
                Some(false) => {}
                None => {
                    is_open.insert(schema.span().start, true);
                    stack.push(Visit::Leave(schema));
                    stack.extend(subschemas(schema).map(|schema| Visit::Enter { schema, through }));
                    let reference = schema.get("$ref");
                    let target = reference.and_then(|reference| resolver.resolve(reference));
                    let is_pointer = |text: &str| text.starts_with("#/") && !text.contains('%');
                    let is_dangling = target.is_none() && is_whole;
                    on_schema(schema, is_dangling && reference.and_then(Node::as_str).is_some_and(is_pointer));
                    stack.extend(target.map(|schema| Visit::Enter { schema, through: reference }));
                }
            },
        }
    }
    None
}

/// The schemas that this one applies directly. Definitions count only once something refers to them.
pub fn subschemas(schema: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    schema.members().flat_map(|(keyword, value)| {
        let (named, positional) = match keyword.text() {
            "properties" | "patternProperties" | "dependentSchemas" => (Some(value), None),
            "items"
            | "prefixItems"
            | "additionalProperties"
            | "allOf"
            | "anyOf"
            | "oneOf"
            | "not"
            | "if"
            | "then"
            | "else"
            | "contains"
            | "propertyNames" => (None, Some(value)),
            _ => (None, None),
        };
        let named = named.into_iter().flat_map(|map| map.members().map(|(_, schema)| schema));
        named.chain(positional.into_iter().flat_map(|value| value.items().chain([value]))).filter(|it| it.is_object())
    })
}

/// Follows local references. It indexes each object that it looks into, so a long chain is not quadratic.
pub struct Resolver<'a> {
    root: Node<'a>,
    members: FxHashMap<usize, FxHashMap<&'a str, Node<'a>>>,
}

impl<'a> Resolver<'a> {
    pub fn new(root: Node<'a>) -> Self {
        Self { root, members: FxHashMap::default() }
    }

    /// The schema that a `$ref` string names; none if it is external or dangling.
    pub fn resolve(&mut self, reference: Node) -> Option<Node<'a>> {
        let pointer = reference.as_str()?.strip_prefix('#').filter(|rest| rest.is_empty() || rest.starts_with('/'))?;
        pointer.split('/').skip(1).try_fold(self.root, |node, token| self.child(node, token))
    }

    fn child(&mut self, node: Node<'a>, token: &str) -> Option<Node<'a>> {
        if node.is_array() {
            return node.items().nth(token.parse().ok()?);
        }
        self.member(node, &token.replace("~1", "/").replace("~0", "~"))
    }

    /// [`Node::member`], in constant time after the first call for an object.
    pub fn member(&mut self, node: Node<'a>, key: &str) -> Option<Node<'a>> {
        let index = || node.members().filter_map(|(key, value)| Some((key.as_str()?, value))).collect();
        let members = self.members.entry(node.span().start).or_insert_with(index);
        members.get(key).copied()
    }
}
