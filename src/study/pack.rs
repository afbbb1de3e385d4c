//! The hero's pack and known spells, to look over and change above a question's answer.

use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::pack::{self, ItemKind, Pack, Thing};
use hitdice_combat::page::{Catalog, Control};
use hitdice_combat::study::{self, Study};
use hitdice_combat::{Params, Problem};
use hitdice_format::Named;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::action::{Action, Dispatch};
use crate::focus::focus;
use crate::form::{OnEdit, inputs};

const LINE: &str = "pack-line";
const SPELL: &str = "pack-spell";

/// Takes one entry out of a pack.
type Removal = Box<dyn Fn(&mut Pack)>;

#[derive(Clone, PartialEq, Properties)]
pub struct PackPanelProps {
    pub game: Game,
    pub study: Rc<Study>,
    pub dispatch: Dispatch,
}

impl PackPanelProps {
    /// Changes what the hero's tags list, and stores those that are then different.
    fn change(&self, edit: &dyn Fn(&mut Pack)) -> Result<(), Problem> {
        let mut pack = Pack::listed_in(&self.study.hero())?;
        let before = pack.tags();
        edit(&mut pack);
        pack.check()?;
        for (tag, text) in pack.tags().changes_from(&before).iter() {
            self.dispatch.emit(Action::Edit { path: tag.to_owned(), text: text.to_owned() });
        }
        Ok(())
    }

    /// Adds what was typed or picked in the control called `name`.
    fn add(&self, name: &str, text: &str) -> Result<(), Problem> {
        if name == SPELL {
            let spell = pack::spell(self.game, text)?;
            return self.change(&|pack| pack.learn(spell));
        }
        let (read, _) = pack::read(self.game, text)?;
        self.change(&|pack| {
            pack.add(read.things.clone());
            read.spells.iter().for_each(|spell| pack.learn(spell));
        })
    }

    fn chip(&self, label: String, remove: Option<Removal>) -> Html {
        let Some(remove) = remove else {
            return html! { <li class="used">{ label }<small>{ " in use" }</small></li> };
        };
        let props = self.clone();
        let onclick = move |_| {
            _ = props.change(&remove);
            focus(".pack > summary");
        };
        html! {
            <li>
                { &label }
                <button type="button" aria-label={format!("Remove {label}")} {onclick}>{ "×" }</button>
            </li>
        }
    }

    /// The things that a hero's tags list come first in their pack, so `place` is the same in both.
    fn thing(&self, (place, thing): (usize, &Thing)) -> Html {
        let remove = move |pack: &mut Pack| _ = pack.things.remove(place);
        self.chip(thing.label_of_all(), thing.places.is_empty().then(|| Box::new(remove) as _))
    }

    fn spell(&self, name: &str, listed: &[String]) -> Html {
        let place = listed.iter().position(|known| known == name);
        let remove = |place| Box::new(move |pack: &mut Pack| _ = pack.spells.remove(place)) as _;
        self.chip(name.to_owned(), place.map(remove))
    }
}

#[component]
pub fn PackPanel(props: &PackPanelProps) -> Html {
    let PackPanelProps { game, study, .. } = props;
    let read = use_memo(study.clone(), |study| {
        let listed = Pack::listed_in(&study.hero()).unwrap_or_default();
        (study::inquiry(study).pack(), listed)
    });
    let (problem, line) = (use_state_eq(|| None), use_node_ref());
    let (whole, listed) = &*read;
    // With nothing to choose from, filling the pack is the first thing to do.
    let starts_open = *use_state(|| *listed == Pack::default());

    let add = {
        let (props, problem) = (props.clone(), problem.setter());
        Callback::from(move |(name, text): (String, String)| {
            let result = if text.trim().is_empty() { Ok(()) } else { props.add(&name, &text) };
            problem.set(result.clone().err().map(|problem| problem.message));
            result.is_ok()
        })
    };
    let on_pick: OnEdit = {
        let add = add.clone();
        Callback::from(move |picked| _ = add.emit(picked))
    };
    let onsubmit = {
        let line = line.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let input = line.cast::<HtmlInputElement>();
            let added = input.filter(|input| add.emit((LINE.to_owned(), input.value())));
            added.iter().for_each(|input| input.set_value(""));
        }
    };
    let pickers = use_memo(*game, |game| pickers(*game));
    let (pack, too_full) = match whole {
        Ok(pack) => (pack, None),
        Err(refusal) => (listed, Some(refusal.problem.message.clone())),
    };
    let list = |heading: &'static str, chips: Vec<Html>| {
        html! {
            if !chips.is_empty() {
                <dt>{ heading }</dt>
                <dd><ul>{ for chips }</ul></dd>
            }
        }
    };
    let things = |kind| pack.things.iter().enumerate().filter(move |(_, it)| it.kind == kind);
    html! {
        <details class="more pack" open={starts_open}>
            <summary>{ "Your pack" }<span class="in-use">{ summary(pack) }</span></summary>
            <dl>
                for &kind in ItemKind::ALL {
                    { list(pack::heading(kind), things(kind).map(|it| props.thing(it)).collect()) }
                }
                { list("Spells", pack.spells.iter().map(|it| props.spell(it, &listed.spells)).collect()) }
            </dl>
            <div class="rows">
                <div class="row">
                    <form class="field wide" {onsubmit}>
                        <label for={LINE}>{ "Add an item as the game shows it" }</label>
                        <div>
                            <input ref={line} id={LINE} name={LINE} placeholder="14 +5 daggers" autocomplete="off" autocapitalize="off" spellcheck="false" />
                            <button name="pack-add">{ "Add" }</button>
                        </div>
                    </form>
                    { inputs(*game, &pickers, None, &on_pick) }
                </div>
            </div>
            if let Some(message) = too_full.or((*problem).clone()) {
                <p class="problem" role="alert">{ message }</p>
            }
        </details>
    }
}

/// A picker for each of the lists that the game has.
fn pickers(game: Game) -> Vec<Control> {
    let all = [
        ("pack-weapon", "Add a weapon", Catalog::Weapons),
        ("pack-wand", "Add a wand", Catalog::Wands),
        ("pack-armor", "Add armor", Catalog::Armor),
        ("pack-ring", "Add a ring", Catalog::Slot("ring")),
        ("pack-amulet", "Add an amulet", Catalog::Slot("amulet")),
        (SPELL, "Add a spell", Catalog::Spells),
    ];
    let offered = all.into_iter().filter(|&(.., catalog)| !game.choices(catalog).is_empty());
    let picker =
        |(name, label, catalog)| Control::picker(&Params::default(), name, label, catalog, None);
    offered.map(picker).collect()
}

/// How much there is of each kind, such as `weapons 3, wands 2`.
fn summary(pack: &Pack) -> String {
    let kinds = ItemKind::ALL.iter().map(|&kind| (pack::heading(kind), pack.of_kind(kind).count()));
    let counts = kinds.chain([("Spells", pack.spells.len())]).filter(|&(_, count)| count > 0);
    let counts = counts.map(|(heading, count)| format!("{} {count}", heading.to_ascii_lowercase()));
    counts.collect::<Vec<_>>().join(", ")
}
