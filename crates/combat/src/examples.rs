//! Questions that players ask, each with the query of the page that answers it.

use hitdice_game::Listing;

struct Example {
    question: &'static str,
    /// It starts with the game that it was written for.
    query: &'static str,
    /// The other games in which the same query makes sense.
    also_in: &'static [&'static str],
}

const NETHACKS: &[&str] = &["nethack-5.0.0", "slashem-0.0.8"];
const FORKS: &[&str] = &["notdnethack", "notnotdnethack"];
const ROM: &[&str] = &["rom-2.4"];

/// The questions that can be asked of one game, each with its query.
pub fn examples_for(game: &Listing) -> Vec<(&'static str, String)> {
    let asked = |example: &Example| {
        let (own, rest) = example.query.strip_prefix("game=")?.split_once('&')?;
        (own == game.id || example.also_in.contains(&game.id))
            .then(|| (example.question, format!("game={}&{rest}", game.id)))
    };
    ALL.iter().filter_map(asked).collect()
}

/// Ten questions from several games, each with its query.
pub const EXAMPLES: [(&str, &str); 10] = {
    let (mut pairs, mut place) = ([("", ""); 10], 0);
    while place < pairs.len() {
        pairs[place] = (ALL[place].question, ALL[place].query);
        place += 1;
    }
    pairs
};

const ALL: &[Example] = &[
    Example {
        question: "Magicbane at +2 or +7?",
        query: "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14&hero.role=wizard\
         &hero.skills.dagger=expert&weapon=Magicbane&monster=troll&a.weapon.enchantment=2\
         &b.weapon.enchantment=7&view=compare",
        also_in: NETHACKS,
    },
    Example {
        question: "At what enchantment does Frost Brand pass Excalibur?",
        query: "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14\
         &hero.alignment=lawful&hero.luck=10&hero.skills.long+sword=expert&monster=vampire+lord\
         &a.weapon=Excalibur&b.weapon=Frost+Brand&view=sweep&sweep=weapon.enchantment",
        also_in: NETHACKS,
    },
    Example {
        question: "Two weapons or one, and what goes in the off hand?",
        query: "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14&hero.role=samurai\
         &hero.alignment=lawful&hero.luck=5&hero.skills.long+sword=expert\
         &hero.skills.two+weapon+combat=skilled&weapon=katana&weapon.enchantment=5\
         &monster=vampire+lord&view=rank&rank=offhands",
        also_in: NETHACKS,
    },
    Example {
        question: "Bow, crossbow or daggers for an elven Ranger?",
        query: "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14&hero.role=ranger\
         &hero.race=elf&hero.alignment=chaotic&hero.skills.bow=expert\
         &hero.skills.crossbow=expert&hero.skills.dagger=expert&action=fire&monster=minotaur\
         &a=bow&a.weapon=elven+bow&a.ammo=elven+arrow&b=crossbow&b.weapon=crossbow\
         &b.ammo=crossbow+bolt&c=daggers&c.ammo=elven+dagger&view=compare",
        also_in: NETHACKS,
    },
    Example {
        question: "A Monk's fists in a robe, or in dragon scale mail?",
        query: "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14&hero.role=monk\
         &hero.luck=5&hero.skills.martial+arts=master&monster=troll&a.hero.worn.0=robe\
         &b.hero.worn.0=gray+dragon+scale+mail&from_gear=on&view=compare",
        also_in: NETHACKS,
    },
    Example {
        question: "Does Vorpal Blade behead before plain damage would have killed?",
        query: "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14\
         &hero.skills.long+sword=expert&weapon.enchantment=5&monster=minotaur\
         &a.weapon=Vorpal+Blade&b.weapon=long+sword&view=compare",
        also_in: NETHACKS,
    },
    Example {
        question: "How much AC is enough against a throne room's Elvenking?",
        query: "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14&hero.hp=100\
         &action=monster-melee&monster=Elvenking&monster.gear=throne+room&view=sweep\
         &sweep=hero.ac&sweep.of=damage",
        also_in: &["nethack-5.0.0"],
    },
    Example {
        question: "Which knightly style against a vampire lord?",
        query: "game=dnethack-3.25&hero.role=knight&hero.alignment=lawful&hero.level=14\
         &hero.strength=18/50&hero.dexterity=12&hero.wisdom=16&hero.skills.long+sword=expert\
         &weapon=long+sword&weapon.enchantment=3&weapon.beatitude=blessed&view=rank&rank=styles\
         &rank.caps=true&monster=vampire+lord",
        also_in: FORKS,
    },
    Example {
        question: "And which against an iron golem?",
        query: "game=dnethack-3.25&hero.role=knight&hero.alignment=lawful&hero.level=14\
         &hero.strength=18/50&hero.dexterity=12&hero.wisdom=16&hero.skills.long+sword=expert\
         &weapon=long+sword&weapon.enchantment=3&weapon.beatitude=blessed&view=rank&rank=styles\
         &rank.caps=true&monster=iron+golem",
        also_in: FORKS,
    },
    Example {
        question: "How much does a flail gain over a sword against a MUD warrior with a shield?",
        query: "game=mud&attacker.level=30&attacker.weapon.dice=3d6&attacker.hitroll=8\
         &attacker.damroll=10&attacker.skills.sword=90&attacker.skills.flail=90\
         &attacker.skills.second+attack=80&defender.level=30&defender.hp=400&defender.ac=-60\
         &defender.shield=true&defender.weapon.type=mace&defender.skills.mace=90\
         &defender.skills.parry=80&defender.skills.shield+block=80&a.attacker.weapon.type=flail\
         &b.attacker.weapon.type=sword&view=compare",
        also_in: ROM,
    },
    Example {
        question: "Can a soldier ant kill me at 38 of 84 hit points?",
        query: "game=nethack-3.6.7&hero.role=valkyrie&hero.race=dwarf&hero.alignment=lawful\
         &hero.level=9&hero.strength=18/02&hero.dexterity=12&hero.hp=38&hero.hp_max=84&hero.ac=2\
         &hero.skills.long+sword=skilled&weapon=Excalibur&weapon.enchantment=2\
         &monster=soldier+ant&view=fight",
        also_in: &["nethack-5.0.0"],
    },
    Example {
        question: "Is a two-handed sword worth giving up the long sword for?",
        query: "game=dnethack-3.25&hero.role=knight&hero.alignment=lawful&hero.level=14\
         &hero.strength=18/50&hero.dexterity=12&hero.skills.long+sword=expert\
         &hero.skills.two+handed+sword=skilled&weapon.enchantment=3&monster=troll\
         &a.weapon=long+sword&b.weapon=two-handed+sword&view=compare",
        also_in: FORKS,
    },
    Example {
        question: "How much does each point of hitroll add?",
        query: "game=mud&attacker.level=15&attacker.weapon.type=sword&attacker.weapon.dice=2d6\
         &attacker.damroll=5&attacker.skills.sword=75&attacker.skills.second+attack=75\
         &defender.npc=true&defender.level=15&defender.hp=220&defender.ac=-60&view=sweep\
         &sweep=attacker.hitroll&sweep.from=0&sweep.to=20",
        also_in: ROM,
    },
    Example {
        question: "What should a level 20 warrior improve next?",
        query: "game=mud&attacker.level=20&attacker.weapon.type=axe&attacker.weapon.dice=3d6\
         &attacker.hitroll=4&attacker.damroll=8&attacker.skills.axe=75\
         &attacker.skills.enhanced+damage=50&attacker.skills.second+attack=75\
         &attacker.skills.third+attack=40&defender.npc=true&defender.level=20&defender.hp=350\
         &defender.ac=-50&view=next",
        also_in: ROM,
    },
    Example {
        question: "Which material is best for my long sword against a vampire?",
        query: "game=evilhack-0.9.3&hero.level=12&hero.strength=18&hero.dexterity=14\
         &hero.skills.long+sword=skilled&weapon=long+sword&weapon.enchantment=2&monster=vampire+sovereign\
         &view=rank&rank=materials",
        also_in: &[],
    },
    Example {
        question: "A shield to bash with, or a second weapon?",
        query: "game=evilhack-0.9.3&hero.role=knight&hero.alignment=lawful&hero.level=14\
         &hero.strength=18/50&hero.dexterity=14&hero.skills.long+sword=expert&hero.skills.shield=expert\
         &hero.skills.short+sword=skilled&hero.skills.two+weapon+combat=skilled&weapon=long+sword\
         &weapon.enchantment=3&monster=troll&a=shield&a.hero.worn.5=large+shield&b=two+weapons\
         &b.offhand=short+sword&b.offhand.enchantment=3&view=compare",
        also_in: &[],
    },
    Example {
        question: "Is Dichotomy worth forging, against Frost Brand?",
        query: "game=evilhack-0.9.3&hero.level=14&hero.strength=18&hero.dexterity=14\
         &hero.skills.broadsword=skilled&hero.skills.short+sword=skilled&weapon.enchantment=5\
         &monster=minotaur&a.weapon=Dichotomy&b.weapon=Frost+Brand&view=compare",
        also_in: &[],
    },
];
