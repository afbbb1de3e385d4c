//! The abbreviations that players write for items and monsters.

use std::sync::LazyLock;

/// Each line has a name as the tables spell it, a colon, and its abbreviations. An abbreviation
/// that stands on two lines is ambiguous in a game that has both names.
///
/// This is one string, and not a list of pairs, because every page downloads it before its first
/// answer, and the pointers of a list compress badly.
const TABLE: &str = "
gray dragon scale mail:gdsm,grey dragon scale mail,gray dsm,grey dsm
silver dragon scale mail:sdsm,silver dsm
black dragon scale mail:bdsm,black dsm
blue dragon scale mail:bdsm,blue dsm
green dragon scale mail:green dsm
gold dragon scale mail:gold dsm
orange dragon scale mail:odsm,orange dsm
red dragon scale mail:rdsm,red dsm
white dragon scale mail:wdsm,white dsm
yellow dragon scale mail:ydsm,yellow dsm
gray dragon scales:gds
silver dragon scales:sds
crystal plate mail:cpm
cloak of magic resistance:comr,cloak of mr,mr cloak
cloak of protection:cop
cloak of displacement:cod
cloak of invisibility:coi
gauntlets of power:gop
gauntlets of dexterity:god,godex
gauntlets of fumbling:gof
helm of brilliance:hob
helm of opposite alignment:hooa,hoa
helm of telepathy:hot
shield of reflection:sor
speed boots:boots of speed,bos
water walking boots:wwb,ww boots
levitation boots:lev boots
unicorn horn:unihorn,uh
two-handed sword:2hs,2h sword
long sword:longsword
short sword:shortsword
silver saber:silver sabre
crossbow:xbow
Excalibur:excal,excy
Fire Brand:fb,firebrand
Frost Brand:fb,frostbrand
Grayswandir:gray,grays
Magicbane:mb
Mjollnir:mojo,mjolnir,mjoll
Snickersnee:snicker,snick
Stormbringer:stormy
Vorpal Blade:vorpy,vorpal,vb
Bat from Hell:bfh
The Eye of the Aethiopica:eota
The Eyes of the Overworld:eoto,eotow
The Longbow of Diana:lod
The Magic Mirror of Merlin:mmom
The Master Key of Thievery:mkot
The Orb of Detection:ood
The Orb of Fate:oof
The Platinum Yendorian Express Card:pyec
The Sceptre of Might:som,scepter of might
The Staff of Aesculapius:soa
The Tsurugi of Muramasa:tom
Wizard of Yendor:rodney,woy
master mind flayer:mmf
";

/// The abbreviations of the thing whose own name is `name`.
pub fn of(name: &str) -> impl Iterator<Item = &'static str> {
    static LINES: LazyLock<Vec<(&str, &str)>> =
        LazyLock::new(|| TABLE.lines().filter_map(|line| line.split_once(':')).collect());
    let line = LINES.iter().find(|(known, _)| *known == name).map(|(_, line)| line);
    line.into_iter().flat_map(|line| line.split(','))
}
