//! Who fights, who opens, and for how long.

use hitdice_format::Named;
use hitdice_format::scenario::Group;

use crate::fields::{FIGHT, FIRST, MAX_TURNS, OPENING, SPECIAL};
use crate::rules::special::Special;
use crate::rules::spells::Spell;
use crate::setup::MudSetup;
use crate::vocabulary::{Action, Side};

#[derive(Clone)]
pub struct Terms {
    pub setup: MudSetup,
    /// The one who acts alone in round 1, if anybody does.
    pub opener: Option<Side>,
    /// The one whose action is a backstab, which counts only if they open.
    pub backstabber: Option<Side>,
    /// The one who swings first in every other round.
    pub first: Side,
    pub most_rounds: i32,
    /// The name of each NPC's special procedure, by side.
    pub specials: [Option<String>; 2],
    /// The side that the scenario calls the attacker.
    given_attacker: Side,
}

impl Terms {
    pub fn read(setup: &MudSetup, scenario: &Group) -> Self {
        let fight = scenario.group_or_defaults(&FIGHT);
        let special = |side: Side| {
            let name = scenario.group_or_defaults(side.field()).name(&SPECIAL)?.trim();
            (setup.fighter(side).is_npc && !name.is_empty()).then(|| name.to_owned())
        };
        Self {
            setup: *setup,
            opener: fight.choice(&OPENING).side(),
            backstabber: (setup.action == Action::Backstab).then_some(Side::Attacker),
            first: fight.choice(&FIRST),
            most_rounds: fight.integer(&MAX_TURNS),
            specials: Side::BOTH.map(special),
            given_attacker: Side::Attacker,
        }
    }

    /// The same fight, with the two sides' names exchanged.
    pub fn turned_round(&self) -> Self {
        let [attackers, defenders] = self.specials.clone();
        Self {
            setup: self.setup.turned_round(),
            opener: self.opener.map(Side::other),
            backstabber: self.backstabber.map(Side::other),
            first: self.first.other(),
            most_rounds: self.most_rounds,
            specials: [defenders, attackers],
            given_attacker: self.given_attacker.other(),
        }
    }

    /// The path in the scenario of one side's field.
    pub fn path(&self, side: Side, field: &str) -> String {
        let given = if self.given_attacker == Side::Attacker { side } else { side.other() };
        format!("{given}.{field}")
    }

    /// The set-up in which `side` makes a plain round of swings.
    pub fn round_of(&self, side: Side) -> MudSetup {
        match side {
            Side::Attacker => MudSetup { action: Action::Round, ..self.setup },
            Side::Defender => self.setup.turned_round(),
        }
    }

    /// The special procedure that is followed: that of a mob which a player attacks, if it strikes.
    pub fn special(&self) -> Option<Special> {
        let special = Special::from_typed(self.specials[Side::Defender.index()].as_deref()?)?;
        (special.strikes() && !self.setup.attacker.is_npc).then_some(special)
    }

    /// What that procedure can cast or breathe.
    pub fn spells(&self) -> impl Iterator<Item = Spell> {
        let level = self.setup.defender.level;
        self.special().into_iter().flat_map(move |special| special.spells(level))
    }
}
