//! Conditions, which read as sentences: `actives is at most 1`.

use std::cmp::Ordering;
use std::fmt;

use super::facts::{Answer, Answers, FACTS, Fact, NONE};
use super::source::Node;
use crate::base::{Endpoint, Result};
use crate::engine::Rig;

/// What a remembered value is taken to be while a drill is only being checked.
pub(super) const PLACEHOLDER: &str = "0";

type Comparison = (&'static str, &'static str, fn(Ordering) -> bool);

/// In words, and as a sign. The plain `is` comes last, since the others begin with it.
const COMPARISONS: [Comparison; 6] = [
    ("is not", "!=", Ordering::is_ne),
    ("is at least", ">=", Ordering::is_ge),
    ("is at most", "<=", Ordering::is_le),
    ("is above", ">", Ordering::is_gt),
    ("is below", "<", Ordering::is_lt),
    ("is", "==", Ordering::is_eq),
];

/// What follows `phrase`, if the words begin with it.
fn after<'a>(words: &'a [String], phrase: &str) -> Option<&'a [String]> {
    let (start, rest) = words.split_at_checked(phrase.split(' ').count())?;
    start.join(" ").eq_ignore_ascii_case(phrase).then_some(rest)
}

/// A fact, with what it is asked about.
pub(super) struct Question {
    fact: &'static Fact,
    operands: Vec<String>,
}

impl Question {
    pub(super) fn parse(node: &Node<'_>) -> Result<Self> {
        let words = node.words()?;
        match Self::parse_start(node, &words)? {
            (question, []) => Ok(question),
            (question, rest) => {
                Err(node.mistake(format!("{:?} does not belong after {question}", rest.join(" "))))
            }
        }
    }

    fn parse_start<'a>(node: &Node<'_>, words: &'a [String]) -> Result<(Self, &'a [String])> {
        let matches = FACTS.iter().filter_map(|fact| Some((fact, after(words, fact.name)?)));
        let Some((fact, rest)) = matches.min_by_key(|(_, rest)| rest.len()) else {
            let subject: Vec<_> = words
                .iter()
                .take(2)
                .take_while(|word| word.chars().all(char::is_alphabetic) && *word != "is")
                .cloned()
                .collect();
            return Err(node.unknown(
                "something that a drill can ask",
                &subject.join(" "),
                &FACTS.iter().map(|fact| fact.name).collect::<Vec<_>>(),
            ));
        };
        let lacking =
            || node.mistake(format!("it should be `{} {}`", fact.name, fact.operands.join(" ")));
        let (operands, rest) = rest.split_at_checked(fact.operands.len()).ok_or_else(lacking)?;
        Ok((Self { fact, operands: operands.into() }, rest))
    }

    pub(super) fn ask(&self, rig: &Rig) -> Result<Answer> {
        (self.fact.read)(rig, &self.operands)
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.fact.name)?;
        self.operands.iter().try_for_each(|operand| write!(f, " {operand}"))
    }
}

pub(super) struct Condition {
    question: Question,
    comparison: Comparison,
    wanted: String,
}

/// Why a condition is not known to hold.
pub(super) struct Miss {
    pub(super) is_certain: bool,
    pub(super) why: String,
}

impl Condition {
    pub(super) fn parse_all(nodes: &[Node<'_>]) -> Result<Vec<Self>> {
        nodes.iter().map(Self::parse).collect()
    }

    fn parse(node: &Node<'_>) -> Result<Self> {
        let words = node.words()?;
        let (question, rest) = Question::parse_start(node, &words)?;
        let found = COMPARISONS.iter().find_map(|comparison| {
            Some((*comparison, after(rest, comparison.0).or(after(rest, comparison.1))?))
        });
        let Some((comparison, [wanted])) = found else {
            let typed = rest.split_last().map_or(String::new(), |(_, start)| start.join(" "));
            return Err(node.unknown(
                &format!("a comparison, as in `{question} is VALUE`"),
                &typed,
                &COMPARISONS.map(|comparison| comparison.0),
            ));
        };
        match question.fact.answers {
            Answers::Number if wanted.parse::<i64>().is_err() => {
                Err(node.mistake(format!("{question} is a number, and {wanted:?} is not")))
            }
            Answers::Number => Ok(()),
            _ if !matches!(comparison.1, "==" | "!=") => Err(node.mistake(format!(
                "{question} is not a number, so it takes only `is` and `is not`"
            ))),
            Answers::OneOf(known)
                if wanted != PLACEHOLDER
                    && !known.iter().any(|answer| answer.eq_ignore_ascii_case(wanted)) =>
            {
                Err(node.unknown(&format!("a value of {question}"), wanted, known))
            }
            _ => Ok(()),
        }?;
        Ok(Self { question, comparison, wanted: wanted.clone() })
    }

    pub(super) fn is_costly(&self) -> bool {
        self.question.fact.is_costly
    }

    /// The first of them that is not seen to hold.
    pub(super) fn first_miss(conditions: &[Self], rig: &Rig) -> Option<Miss> {
        conditions.iter().find_map(|condition| condition.miss(rig))
    }

    pub(super) fn miss(&self, rig: &Rig) -> Option<Miss> {
        let Self { question, comparison: (words, ..), wanted } = self;
        let (is_certain, found) = match question.ask(rig) {
            Ok(answer) if self.accepts(&answer.word) => return None,
            Ok(Answer { word, reason: None }) => (true, format!("it is {word}")),
            Ok(Answer { word, reason: Some(reason) }) => (true, format!("it is {word}: {reason}")),
            Err(error) => (false, format!("unknown: {error}")),
        };
        Some(Miss { is_certain, why: format!("`{question} {words} {wanted}` ({found})") })
    }

    fn accepts(&self, answer: &str) -> bool {
        let same = |is_same: bool| if is_same { Ordering::Equal } else { Ordering::Less };
        let is_at = |wanted: Endpoint, found: Endpoint| {
            wanted.names(found.host(), found.port().map_or(0, Into::into))
        };
        (self.comparison.2)(match self.question.fact.answers {
            Answers::Number => answer.parse::<i64>().ok().cmp(&self.wanted.parse().ok()),
            Answers::Address if answer != NONE => same(
                self.wanted
                    .parse()
                    .ok()
                    .zip(answer.parse().ok())
                    .is_some_and(|(wanted, found)| is_at(wanted, found)),
            ),
            Answers::Text => same(answer == self.wanted),
            _ => same(answer.eq_ignore_ascii_case(&self.wanted)),
        })
    }
}
