//! What each material does for a weapon and for armor (weapon.c `dmgval`; mkobj.c `matac`,
//! `matdensities`).

use crate::vocabulary::{DamageType, Material};

/// What a material adds to a weapon that does this type of damage. Wood's penalty and steel's chance
/// of one more point are in `weapons`.
pub fn damage(material: Material, kind: Option<DamageType>) -> i32 {
    use DamageType::*;
    use Material::*;
    match (material, kind) {
        (Paper | Plastic, _) => -2,
        (Steel | Bronze, Some(Pierce | Slash)) | (Gold | Platinum, Some(Blunt)) => 1,
        (Mithril, Some(Pierce | Slash)) | (Mineral, Some(Slash | Blunt)) => 2,
        (Adamantine | Glass | Gemstone, Some(Pierce | Slash)) => 3,
        _ => 0,
    }
}

/// How well it protects. Only the difference from the item's usual material counts.
pub fn armor_value(material: Material) -> i32 {
    figures(material).0
}

/// The weight of an item in this `material`, given what it weighs in its `usual` one.
pub fn weight(usual_weight: i32, usual: Material, material: Material) -> i32 {
    usual_weight * figures(material).1 / figures(usual).1
}

/// Its armor value and its density.
fn figures(material: Material) -> (i32, i32) {
    use Material::*;
    match material {
        Paper => (1, 5),
        Cloth => (2, 10),
        None | Flesh => (3, 10),
        Leather => (3, 15),
        Plastic => (3, 20),
        Gold => (3, 120),
        SpiderSilk => (4, 5),
        Wood => (4, 30),
        Copper => (4, 85),
        Platinum => (4, 120),
        Bone => (5, 25),
        Glass => (5, 60),
        Steel | Metal => (5, 75),
        Iron | Bronze => (5, 80),
        Silver => (5, 90),
        Mithril => (6, 30),
        Mineral => (6, 70),
        Adamantine => (7, 50),
        Gemstone => (7, 55),
        DragonHide => (8, 20),
    }
}

/// Whether it is a metal that hinders a dodge and a psionic wave (obj.h `is_heavy_metallic`).
pub fn is_a_heavy_metal(material: Material) -> bool {
    material.is_metallic() && !matches!(material, Material::Mithril | Material::Adamantine)
}
