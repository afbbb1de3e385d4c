//! Every way in which the hero can attack with what they carry and know.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::report::wording::counted;
use hitdice_format::scenario::{FieldRole, NAME, Params, join};
use hitdice_format::{Refusal, names};
use hitdice_game::{Candidate, Deed, Handling, ItemKind, Slot, Tactics};

use super::Inquiry;
use super::inquiry::StudiedGame;
use super::lineup::BARE_HANDS;
use super::pack::{Pack, Thing};
use super::tags::CARRIED;

/// The most weapons that are tried, which is as many as an inventory has letters.
const MOST_WEAPONS: usize = 52;

/// The moves that readying a second weapon takes. It is wielded first, and then pushed aside.
const MOVES_FOR_A_PAIR: i32 = 2;

/// One way to attack.
pub struct Way {
    pub candidate: Candidate,
    pub deed: Deed,
    /// The moves that the hero must first spend on wielding.
    pub moves_to_ready: i32,
    /// Whether it throws the weapon that is wielded.
    pub gives_up_the_weapon: bool,
    /// How many missiles, charges or casts there are, if they run out.
    pub supply: Option<u32>,
    /// What it spends, in a few words: `4 charges`.
    pub cost: Option<String>,
}

/// The selected set-up's hero with their pack.
pub struct Armory<'a> {
    game: StudiedGame,
    tactics: &'static dyn Tactics,
    pack: &'a Pack,
    params: Params,
    /// The paths of the weapon, the off hand and the missile.
    groups: [String; 3],
}

impl<'a> Armory<'a> {
    pub fn new(study: &Inquiry, game: StudiedGame, pack: &'a Pack) -> Result<Self, Refusal> {
        if pack.of_kind(ItemKind::Weapon).count() > MOST_WEAPONS {
            let message = format!("At most {MOST_WEAPONS} weapons of a pack can be tried.");
            return Err(Invalid.on(CARRIED, message));
        }
        let groups =
            [FieldRole::Weapon, FieldRole::Offhand, FieldRole::Ammo].map(|role| game.path(&[role]));
        let params = study.params(study.in_hand());
        Ok(Self { game, tactics: game.tactics()?, pack, params, groups })
    }

    /// The thing in the main hand, or with `hand` 1 that in the off hand.
    pub fn held(&self, hand: usize) -> Option<&'a Thing> {
        self.pack.things.iter().find(|thing| thing.places.contains(&self.groups[hand]))
    }

    fn is_held(&self, hand: usize, thing: &Thing) -> bool {
        thing.places.contains(&self.groups[hand])
    }

    /// A way that does `deed` with these things put at those groups.
    fn way(&self, name: String, deed: Deed, things: &[(&str, &Thing)]) -> Way {
        let mut changes = self.game.doing(deed);
        for (group, thing) in things {
            thing.put(self.game.schema(), group, &self.params, &mut changes);
        }
        let candidate = Candidate::new(name, changes);
        Way {
            candidate,
            deed,
            moves_to_ready: 0,
            gives_up_the_weapon: false,
            supply: None,
            cost: None,
        }
    }

    /// The same with `first` wielded alone.
    fn wielding(&self, name: String, deed: Deed, first: &Thing, more: &[(&str, &Thing)]) -> Way {
        let [weapon, offhand, _] = &self.groups;
        let mut way = self.way(name, deed, &[&[(weapon.as_str(), first)], more].concat());
        let second = join(offhand, NAME.key);
        if self.params.filled(&second).is_some() && way.candidate.changes.get(&second).is_none() {
            way.candidate.changes.set(&second, "");
        }
        Way { moves_to_ready: i32::from(!self.is_held(0, first)), ..way }
    }

    /// Each weapon alone and in each pair, each polearm, each launcher with its ammunition, and each
    /// thing that is made for throwing. Nothing is used as a mere club, unless it is in hand already.
    pub fn with_weapons(&self) -> Vec<Way> {
        use Handling::*;
        let handled =
            |thing: &'a Thing| (thing, self.tactics.handling(&thing.name).unwrap_or(Wielded));
        let weapons: Vec<_> = self.pack.of_kind(ItemKind::Weapon).map(handled).collect();
        let is_for_melee = |hand, &(thing, handling): &(&Thing, Handling)| {
            matches!(handling, Wielded | WieldedOrThrown) || self.is_held(hand, thing)
        };
        let offhands = self.game.roster.candidates(Slot::Offhands, &self.params);
        let can_be_paired = |thing: &Thing| {
            offhands.iter().any(|it| it.changes.iter().any(|(_, name)| name == thing.name))
        };
        let mut ways = Vec::new();
        for entry @ &(first, handling) in &weapons {
            if is_for_melee(0, entry) {
                ways.push(self.wielding(first.label(), Deed::Melee, first, &[]));
                let seconds = weapons.iter().filter(|it| {
                    is_for_melee(1, it) && can_be_paired(first) && can_be_paired(it.0)
                });
                ways.extend(seconds.filter_map(|(second, _)| self.paired(first, second)));
            }
            match handling {
                Polearm => {
                    let name = format!("{} from two squares", first.label());
                    ways.push(self.wielding(name, Deed::Reach, first, &[]));
                }
                Launcher => ways.extend(weapons.iter().filter_map(|(it, _)| self.shot(first, it))),
                WieldedOrThrown | Missile => ways.extend(self.thrown(first, handling)),
                Wielded => {}
            }
        }
        ways
    }

    fn paired(&self, first: &Thing, second: &Thing) -> Option<Way> {
        if std::ptr::eq(first, second) && first.count.unwrap_or(1) < 2 {
            return None;
        }
        let name = format!("{} and {}", first.label(), second.label());
        let mut way = self.wielding(name, Deed::Melee, first, &[(&self.groups[1], second)]);
        if !self.is_held(1, second) {
            way.moves_to_ready = MOVES_FOR_A_PAIR;
        }
        Some(way)
    }

    fn shot(&self, launcher: &Thing, ammo: &Thing) -> Option<Way> {
        let name = format!("{} from {}", ammo.label(), launcher.label());
        let way = || self.wielding(name, Deed::Fire, launcher, &[(&self.groups[2], ammo)]);
        self.tactics.launches(&launcher.name, &ammo.name).then(|| counting(way(), ammo.count))
    }

    fn thrown(&self, missile: &Thing, handling: Handling) -> Option<Way> {
        if self.held(0).is_some_and(|held| self.tactics.launches(&held.name, &missile.name)) {
            return None;
        }
        // Where no number is given there is one dagger, but there are darts enough.
        let is_plenty = handling == Handling::Missile || missile.places.contains(&self.groups[2]);
        let mut missile = missile.clone();
        missile.count = missile.count.or((!is_plenty).then_some(1));
        let way = self.way(
            format!("throw {}", missile.label()),
            Deed::Fire,
            &[(&self.groups[2], &missile)],
        );
        let gives_up_the_weapon = self.is_held(0, &missile);
        Some(counting(Way { gives_up_the_weapon, ..way }, missile.count))
    }

    pub fn with_bare_hands(&self) -> Option<Way> {
        let mut way = self.way(BARE_HANDS.to_owned(), Deed::Melee, &[]);
        let emptied = self.game.roster.bare_hands(&self.params)?;
        way.candidate.changes = emptied.with(way.candidate.changes.iter());
        Some(Way { moves_to_ready: i32::from(self.held(0).is_some()), ..way })
    }

    /// Each wand and spell, and a remark on each sort of those that cannot be tried.
    pub fn with_magic(&self) -> (Vec<Way>, Vec<String>) {
        let (mut ways, mut lacking, mut unknown) = (Vec::new(), Vec::new(), Vec::new());
        let has = |deed| self.game.roster.action(deed).is_some();
        for wand in self.pack.of_kind(ItemKind::Wand) {
            if !has(Deed::Zap) {
                unknown.push(wand.name.clone());
            } else if wand.charges == Some(0) {
                lacking.push(format!("Your {} has no charges.", wand.label()));
            } else {
                let group = self.game.path(&[FieldRole::Wand]);
                let way = self.way(format!("zap {}", wand.label()), Deed::Zap, &[(&group, wand)]);
                let cost = wand.charges.map(|charges| counted(charges, "charge"));
                ways.push(Way { supply: wand.charges, cost, ..way });
            }
        }
        let caster = has(Deed::Cast).then(|| self.game.caster(&self.params).ok()).flatten();
        let power = self.params.filled(&self.game.path(&[FieldRole::Hero, FieldRole::Power]));
        let power = power.and_then(|text| text.parse::<u32>().ok());
        for name in &self.pack.spells {
            let mut spells = caster.iter().flat_map(|caster| &caster.spells);
            let Some(spell) = spells.find(|spell| names::fold(spell.name) == names::fold(name))
            else {
                unknown.push(name.clone());
                continue;
            };
            let casts = power.map(|power| power / spell.power.max(1).unsigned_abs());
            if casts == Some(0) {
                lacking.push(format!("You lack the {} power for {name}.", spell.power));
                continue;
            }
            let mut way = self.way(format!("cast {}", spell.name), Deed::Cast, &[]);
            way.candidate.changes.set(&self.game.path(&[FieldRole::Spell]), spell.name);
            ways.push(Way { supply: casts, cost: Some(format!("{} Pw", spell.power)), ..way });
        }
        lacking.extend(not_worked_out(&unknown));
        (ways, lacking)
    }
}

fn counting(way: Way, count: Option<u32>) -> Way {
    Way { supply: count, cost: count.map(|count| format!("{count} left")), ..way }
}

/// A remark that names the things which are left out of the options, if there are any.
pub fn not_worked_out(things: &[String]) -> Option<String> {
    let list = names::list(things.iter().map(|thing| format!("“{thing}”")), "and");
    (!things.is_empty()).then(|| format!("Not worked out, and so not listed: {list}."))
}
