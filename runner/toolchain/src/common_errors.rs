//! Recognizes the compiler errors that beginners meet most, so that each can be
//! explained in their own language. It knows the words of clang, gcc and rustc.

use CommonError::*;
use sweepbox_basics::worded;

worded! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum CommonError: Phrase(words) {
        MissingSemicolon => "compiler-missing-semicolon",
        UnclosedBrace => "compiler-unclosed-brace",
        ExtraBrace => "compiler-extra-brace",
        UnclosedBracket => "compiler-unclosed-bracket",
        UnclosedQuote => "compiler-unclosed-quote",
        TypographicCharacter => "compiler-typographic-character",
        ExpectedExpression => "compiler-expected-expression",
        UndeclaredName => "compiler-undeclared-name",
        UndeclaredFunction => "compiler-undeclared-function",
        UnknownType => "compiler-unknown-type",
        MissingHeader => "compiler-missing-header",
        ConflictingTypes => "compiler-conflicting-types",
        Redefinition => "compiler-redefinition",
        ArgumentCount => "compiler-argument-count",
        NotAssignable => "compiler-not-assignable",
        NotAnArray => "compiler-not-an-array",
        NoSuchMember => "compiler-no-such-member",
        WrongType => "compiler-wrong-type",
        StringForCharacter => "compiler-string-for-character",
        WideCharacter => "compiler-wide-character",
        AssignmentInCondition => "compiler-assignment-in-condition",
        MissingReturn => "compiler-missing-return",
        Uninitialized => "compiler-uninitialized",
        NestedFunction => "compiler-nested-function",
        MisplacedJump => "compiler-misplaced-jump",
        LongTooNarrow => "compiler-long-too-narrow",
        LongIsAnotherType => "compiler-long-is-another-type",
        NeedsOurHeader => "compiler-needs-our-header",
        NoEntropy => "compiler-no-entropy",
        ChainedComparison => "compiler-chained-comparison",
        BadFormat => "compiler-bad-format",
        StringForPrintf => "compiler-string-for-printf",
        LibraryName => "compiler-library-name",
        WrongFunctionType => "compiler-wrong-function-type",
    }
}

impl CommonError {
    /// Every compiler refuses these.
    pub fn is_of_punctuation(self) -> bool {
        matches!(
            self,
            Self::MissingSemicolon
                | Self::UnclosedBrace
                | Self::UnclosedQuote
                | Self::TypographicCharacter
        )
    }
}

/// The first entry with a phrase that the message holds wins.
const PHRASES: &[(CommonError, &[&str])] = &[
    (
        NeedsOurHeader,
        &[
            "undeclared function 'sweepbox_",
            "undeclared identifier 'sweepbox_",
            "implicit declaration of function 'sweepbox_",
        ],
    ),
    (
        NoEntropy,
        &[
            "unknown-unknown targets are not supported by default",
            "unknown-unknown target is not supported by default",
            "could not compile `getrandom`",
        ],
    ),
    (
        MissingSemicolon,
        &[
            "expected ';'",
            "expected ',' or ';'",
            "expected `;`",
            "expected initializer before",
        ],
    ),
    (
        UnclosedBrace,
        &[
            "expected '}'",
            "expected declaration or statement at end of input",
            "unclosed delimiter",
        ],
    ),
    (
        ExtraBrace,
        &[
            "extraneous closing brace",
            "expected identifier or '('",
            "expected unqualified-id",
            "unexpected closing delimiter",
        ],
    ),
    (
        UnclosedBracket,
        &[
            "expected ')'",
            "expected ']'",
            "expected '(' ",
            "extraneous ')'",
        ],
    ),
    (UnclosedQuote, &["missing terminating"]),
    (
        TypographicCharacter,
        &[
            "unexpected character <U+",
            "character <U+",
            "non-ASCII characters are not allowed",
            "stray '\\",
            "unknown start of token",
        ],
    ),
    (
        ExpectedExpression,
        &["expected expression", "expected primary-expression"],
    ),
    (
        UndeclaredFunction,
        &[
            "implicit declaration of function",
            "implicitly declaring library function",
            "call to undeclared",
            "cannot find function",
        ],
    ),
    (
        UndeclaredName,
        &[
            "undeclared identifier",
            "undeclared (first use",
            "was not declared in this scope",
            "cannot find value",
        ],
    ),
    (
        UnknownType,
        &[
            "unknown type name",
            "does not name a type",
            "no template named",
            "cannot find type",
        ],
    ),
    (
        MissingHeader,
        &["file not found", "No such file or directory"],
    ),
    (
        LibraryName,
        &[
            "redeclaration of library function",
            "conflicting types for built-in function",
        ],
    ),
    (ConflictingTypes, &["conflicting types for"]),
    (
        Redefinition,
        &[
            "redefinition of",
            "redeclaration of",
            "is defined multiple times",
        ],
    ),
    (
        ArgumentCount,
        &[
            "too few arguments to",
            "too many arguments to",
            "no matching function for call",
            "this function takes",
        ],
    ),
    (
        NotAssignable,
        &[
            "is not assignable",
            "lvalue required",
            "assignment to expression with array type",
        ],
    ),
    (NotAnArray, &["subscripted value is"]),
    (
        NoSuchMember,
        &[
            "no member named",
            "has no member named",
            "member reference",
            "request for member",
        ],
    ),
    (
        WideCharacter,
        &["character too large", "multi-character character constant"],
    ),
    (
        StringForCharacter,
        &[
            "comparison between pointer and integer",
            "comparison against a string literal",
            "comparison with string literal",
        ],
    ),
    (
        ChainedComparison,
        &["chained comparison", "their mathematical meaning"],
    ),
    (
        BadFormat,
        &[
            "invalid conversion specifier",
            "unknown conversion type character",
        ],
    ),
    (StringForPrintf, &["to variadic function"]),
    (WrongFunctionType, &["incompatible function pointer types"]),
    (
        WrongType,
        &[
            "incompatible",
            "invalid operands",
            "invalid conversion",
            "cannot initialize",
            "cannot convert",
            "mismatched types",
        ],
    ),
    (
        AssignmentInCondition,
        &[
            "assignment as a condition",
            "assignment used as truth value",
        ],
    ),
    (
        MissingReturn,
        &[
            "does not return a value",
            "control reaches end of non-void",
            "should return a value",
        ],
    ),
    (
        Uninitialized,
        &["is uninitialized when used", "is used uninitialized"],
    ),
    (NestedFunction, &["function definition is not allowed here"]),
    (
        MisplacedJump,
        &["statement not in loop", "statement not within"],
    ),
    (
        LongTooNarrow,
        &[
            "shift count >= width of type",
            "to 'long' changes value",
            "to 'unsigned long' changes value",
        ],
    ),
];

/// The message of a line that begins an error or a warning. The source that a
/// compiler quotes under it is not such a line.
pub fn message_of(line: &str) -> Option<&str> {
    // clang and gcc begin with the place, `robot.c:3:5: error: `.
    let after_place = [": error: ", ": fatal error: ", ": warning: "]
        .iter()
        .find_map(|severity| {
            let (place, message) = line.split_once(severity)?;
            place
                .ends_with(|c: char| c.is_ascii_digit())
                .then_some(message)
        });
    // rustc begins `error[E0308]: `.
    let is_rustc = ["error:", "error[", "warning:"]
        .iter()
        .any(|start| line.starts_with(start));
    after_place.or_else(|| is_rustc.then_some(line))
}

/// Whether a message, or one of its notes, is of a `long` that would have 64 bits on Linux or macOS.
fn comes_of_long(said: &str) -> bool {
    const PHRASES: [&str; 4] = [
        "sizeof(long)",
        "sizeof(unsigned long)",
        "type 'long' (32 bits)",
        "type 'unsigned long' (32 bits)",
    ];
    const MISMATCHES: [&str; 2] = ["deduced conflicting types", "no known conversion"];
    let types = || {
        said.split('\'').map(|name| {
            name.trim_start_matches("unsigned ")
                .trim_end_matches([' ', '*', '&'])
        })
    };
    let has_both = types().any(|name| name == "long") && types().any(|name| name == "long long");
    let is_mismatch = MISMATCHES.iter().any(|phrase| said.contains(phrase));
    PHRASES.iter().any(|phrase| said.contains(phrase)) || (is_mismatch && has_both)
}

/// The cause may be only in the `notes` that follow the message.
pub fn recognize_with<'a>(
    message: &'a str,
    notes: impl IntoIterator<Item = &'a str>,
) -> Option<CommonError> {
    let mut all = [message].into_iter().chain(notes);
    all.any(comes_of_long)
        .then_some(LongIsAnotherType)
        .or_else(|| recognize(message))
}

pub fn recognize(message: &str) -> Option<CommonError> {
    // gcc's quotes follow the locale.
    let message = message.replace(['‘', '’'], "'");
    let is_said = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
    PHRASES
        .iter()
        .find(|(_, phrases)| is_said(phrases))
        .map(|(error, _)| *error)
}
