//! Reads ROM's area files, and gives each mob the fields that it has once the game has loaded and
//! equipped it.
//!
//! | file | holds |
//! |---|---|
//! | `scanner` | the tokens of a file, and where one does not fit |
//! | `sections` | the walk through a file, with its resets and specials |
//! | `mobile`, `object` | one record, in ROM's form or in Merc's |
//! | `lookup` | the game's words and letters |
//! | `gear` | what a mob wears |
//! | `fighter` | a mob with its gear, as the fields of a scenario |

mod fighter;
mod gear;
mod lookup;
mod mobile;
mod object;
mod scanner;
mod sections;

use std::pin::Pin;

use hitdice_dice::pace::{self, Meter};
use hitdice_format::area::{Area, AreaFault, MOST_AREA_BYTES, Mob};
use hitdice_format::scenario::Params;
use hitdice_format::{Named, Problem};
use hitdice_game::Areas;

use crate::game::Mud;
use crate::vocabulary::Side;
use crate::{page, paths};
use gear::Gear;
use sections::Contents;

const CUT_SHORT: &str = "The file is broken, so any gear or special that it gives after the fault is \
                         not counted.";

/// Equipping this many mobs takes about a millisecond.
const MOBS_BETWEEN_PAUSES: usize = 16;

impl Mud {
    async fn area_in(&self, file: &[u8]) -> Area {
        if file.len() > MOST_AREA_BYTES {
            let message = format!("An area file can be at most {} MiB.", MOST_AREA_BYTES >> 20);
            return Area::refused(Problem::new("", message));
        }
        let (contents, fault) = Contents::read(file).await;
        let mut area = Area { notes: contents.notes.clone(), ..Area::default() };
        let mut meter = Meter::new(MOBS_BETWEEN_PAUSES);
        for (&vnum, mobile) in &contents.mobiles {
            meter.add(1).await;
            let gear = Gear::of(vnum, mobile, &contents);
            let special = contents.specials.get(&vnum).map(String::as_str);
            let mut mob = fighter::mob(vnum, mobile, &gear, special, &self.tables);
            let title = mob.title();
            area.notes.extend(mob.left_out.iter().map(|note| format!("{title}: {note}")));
            mob.left_out.extend(match fault {
                Some(_) => Some(CUT_SHORT.to_owned()),
                None => gear.note_on_the_missing(),
            });
            area.mobs.push(mob);
        }
        area.error = fault.map(|fault| with_what_is_kept(fault, area.mobs.len()));
        area
    }
}

impl Areas for Mud {
    fn read(&self, file: &[u8]) -> Area {
        pace::finish(self.area_in(file))
    }

    fn read_paced<'a>(&'a self, file: &'a [u8]) -> Pin<Box<dyn Future<Output = Area> + 'a>> {
        Box::pin(self.area_in(file))
    }

    fn meeting(&self, params: &Params, mob: &Mob) -> Params {
        let side = page::your_side(params).other();
        let mut changes = Params::default().with([(side.name(), "")]);
        changes.set_json(side.name(), &mob.fighter);
        // A backstab was the last attacker's, and this one may have no way to make it.
        if side == Side::Attacker && params.filled(paths::ACTION).is_some() {
            changes.set(paths::ACTION, "");
        }
        changes
    }
}

fn with_what_is_kept(mut fault: AreaFault, mobs: usize) -> AreaFault {
    let kept = match mobs {
        0 => return fault,
        1 => "The mob before it is".to_owned(),
        _ => format!("The {mobs} mobs before it are"),
    };
    fault.problem.message +=
        &format!(" {kept} listed, without any gear or special that comes later.");
    fault
}
