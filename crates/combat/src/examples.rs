//! Questions that players ask, each with the query of the page that answers it.

/// A question, and its query.
pub const EXAMPLES: [(&str, &str); 10] = [
    (
        "Magicbane at +2 or +7?",
        "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14&hero.role=wizard\
         &hero.skills.dagger=expert&weapon=Magicbane&monster=troll&a.weapon.enchantment=2\
         &b.weapon.enchantment=7&view=compare",
    ),
    (
        "At what enchantment does Frost Brand pass Excalibur?",
        "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14\
         &hero.alignment=lawful&hero.luck=10&hero.skills.long+sword=expert&monster=vampire+lord\
         &a.weapon=Excalibur&b.weapon=Frost+Brand&view=sweep&sweep=weapon.enchantment",
    ),
    (
        "Two weapons or one, and what goes in the off hand?",
        "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14&hero.role=samurai\
         &hero.alignment=lawful&hero.luck=5&hero.skills.long+sword=expert\
         &hero.skills.two+weapon+combat=skilled&weapon=katana&weapon.enchantment=5\
         &monster=vampire+lord&view=rank&rank=offhands",
    ),
    (
        "Bow, crossbow or daggers for an elven Ranger?",
        "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14&hero.role=ranger\
         &hero.race=elf&hero.alignment=chaotic&hero.skills.bow=expert\
         &hero.skills.crossbow=expert&hero.skills.dagger=expert&action=fire&monster=minotaur\
         &a=bow&a.weapon=elven+bow&a.ammo=elven+arrow&b=crossbow&b.weapon=crossbow\
         &b.ammo=crossbow+bolt&c=daggers&c.ammo=elven+dagger&view=compare",
    ),
    (
        "A Monk's fists in a robe, or in dragon scale mail?",
        "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14&hero.role=monk\
         &hero.luck=5&hero.skills.martial+arts=master&monster=troll&a.hero.worn.0=robe\
         &b.hero.worn.0=gray+dragon+scale+mail&from_gear=on&view=compare",
    ),
    (
        "Does Vorpal Blade behead before plain damage would have killed?",
        "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14\
         &hero.skills.long+sword=expert&weapon.enchantment=5&monster=minotaur\
         &a.weapon=Vorpal+Blade&b.weapon=long+sword&view=compare",
    ),
    (
        "How much AC is enough against a throne room's Elvenking?",
        "game=nethack-3.6.7&hero.level=14&hero.strength=18&hero.dexterity=14&hero.hp=100\
         &action=monster-melee&monster=Elvenking&monster.gear=throne+room&view=sweep\
         &sweep=hero.ac&sweep.of=damage",
    ),
    (
        "Which knightly style against a vampire lord?",
        "game=dnethack-3.25&hero.role=knight&hero.alignment=lawful&hero.level=14\
         &hero.strength=18/50&hero.dexterity=12&hero.wisdom=16&hero.skills.long+sword=expert\
         &weapon=long+sword&weapon.enchantment=3&weapon.beatitude=blessed&view=rank&rank=styles\
         &rank.caps=true&monster=vampire+lord",
    ),
    (
        "And which against an iron golem?",
        "game=dnethack-3.25&hero.role=knight&hero.alignment=lawful&hero.level=14\
         &hero.strength=18/50&hero.dexterity=12&hero.wisdom=16&hero.skills.long+sword=expert\
         &weapon=long+sword&weapon.enchantment=3&weapon.beatitude=blessed&view=rank&rank=styles\
         &rank.caps=true&monster=iron+golem",
    ),
    (
        "How much does a flail gain over a sword against a MUD warrior with a shield?",
        "game=mud&attacker.level=30&attacker.weapon.dice=3d6&attacker.hitroll=8\
         &attacker.damroll=10&attacker.skills.sword=90&attacker.skills.flail=90\
         &attacker.skills.second+attack=80&defender.level=30&defender.hp=400&defender.ac=-60\
         &defender.shield=true&defender.weapon.type=mace&defender.skills.mace=90\
         &defender.skills.parry=80&defender.skills.shield+block=80&a.attacker.weapon.type=flail\
         &b.attacker.weapon.type=sword&view=compare",
    ),
];
