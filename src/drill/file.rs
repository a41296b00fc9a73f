//! A drill file as a whole. Loading it checks every step, without a cluster.

use std::collections::BTreeSet;

use super::action::Action;
use super::condition::{Condition, PLACEHOLDER};
use super::source::{Fields, Node, Scope, Source};
use crate::base::{Error, Result};

const VERSION: u32 = 1;
const KEYS: &[&str] =
    &["version", "name", "about", "variables", "needs", "steady", "always", "steps"];

/// What a cluster must have for a drill to make sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Standby,
    /// A standby that would win the vote, and holds nothing stale.
    Failover,
    StandbyCatalogd,
}

const NEEDS: [(&str, Need); 3] = [
    ("standby", Need::Standby),
    ("failover", Need::Failover),
    ("standby-catalogd", Need::StandbyCatalogd),
];

#[derive(Clone, Debug)]
pub struct Drill {
    pub name: String,
    pub about: String,
    /// With those that the command line set.
    pub variables: Scope,
    pub(super) needs: Vec<Need>,
    source: Source,
}

impl Drill {
    pub fn parse(origin: &str, text: &str, given: &[(String, String)]) -> Result<Self> {
        let source = Source::parse(origin, text)?;
        let nothing = Scope::new();
        let top = source.root(&nothing).fields(KEYS)?;
        if top.parse::<u32>("version")? > Some(VERSION) {
            return Err(top.need("version")?.mistake("it is for a newer release of ssctl"));
        }
        let need = |node: &Node<'_>| {
            let word = node.literal()?;
            let known = NEEDS.iter().find(|(name, _)| *name == word).map(|(_, need)| *need);
            known.ok_or_else(|| {
                node.unknown("something that a drill can need", &word, &NEEDS.map(|(name, _)| name))
            })
        };
        let literal =
            |key| top.get(key).filter(|node| !node.is_null()).map(Node::literal).transpose();
        let drill = Self {
            name: literal("name")?.unwrap_or_else(|| origin.into()),
            about: literal("about")?.unwrap_or_default().trim().into(),
            variables: variables(&top, given)?,
            needs: top.items("needs").iter().map(need).collect::<Result<_>>()?,
            source: source.clone(),
        };
        if top.need("steps")?.items().is_empty() {
            return Err(top.need("steps")?.mistake("there are no steps"));
        }
        drill.check().map(|()| drill)
    }

    fn check(&self) -> Result<()> {
        let (mut scope, mut attached) = (self.variables.clone(), BTreeSet::new());
        self.steady().and(self.always())?;
        for number in 0..self.len() {
            let step = self.step(number, &scope)?;
            match Action::parse(&step)? {
                Action::Remember(names) => {
                    scope.extend(names.into_iter().map(|(name, _)| (name, PLACEHOLDER.into())))
                }
                Action::Subscribe { name, .. } => _ = attached.insert(name),
                Action::Unsubscribe(name) if !attached.contains(&name) => {
                    return Err(step.unknown(
                        "the name or id of an earlier `subscribe`",
                        &name,
                        &attached.iter().map(String::as_str).collect::<Vec<_>>(),
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    fn section<'a>(&'a self, key: &str, scope: &'a Scope) -> Vec<Node<'a>> {
        self.source.root(scope).fields(KEYS).map(|top| top.items(key)).unwrap_or_default()
    }

    pub(super) fn steady(&self) -> Result<Vec<Condition>> {
        Condition::parse_all(&self.section("steady", &self.variables))
    }

    pub(super) fn always(&self) -> Result<Vec<Condition>> {
        Condition::parse_all(&self.section("always", &self.variables))
    }

    pub(super) fn len(&self) -> usize {
        self.section("steps", &self.variables).len()
    }

    /// A step is read when its turn comes, with what has been remembered by then.
    pub(super) fn step<'a>(&'a self, number: usize, scope: &'a Scope) -> Result<Node<'a>> {
        Ok(self.source.root(scope).fields(KEYS)?.need("steps")?.item(number))
    }

    /// Each step as one would read it aloud.
    pub fn spoken_steps(&self) -> Vec<String> {
        self.section("steps", &self.variables).iter().map(Node::spoken).collect()
    }
}

fn variables(top: &Fields<'_>, given: &[(String, String)]) -> Result<Scope> {
    let declared = top.get("variables").map(Node::pairs).transpose()?.unwrap_or_default();
    let names = declared.iter().map(|(name, _)| name.literal()).collect::<Result<Vec<_>>>()?;
    if let Some((name, _)) = given.iter().find(|(name, _)| !names.contains(name)) {
        return Err(Error::invalid(format!("the drill has no variable {name}")).suggest(
            name,
            names.iter().map(String::as_str),
            "`ssctl drill show` lists its variables",
        ));
    }
    let value = |(name, (key, default)): (String, (Node<'_>, Node<'_>))| match given
        .iter()
        .rfind(|(set, _)| *set == name)
    {
        Some((_, value)) => Ok((name, value.clone())),
        None if default.is_null() => Err(key
            .mistake(format!("{name} has no default"))
            .hint(format!("set it with --set {name}=VALUE"))),
        None => Ok((name, default.literal()?)),
    };
    names.into_iter().zip(declared).map(value).collect()
}
