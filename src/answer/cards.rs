//! The cards of facts, with those marked that matter to this attack.

use hitdice_combat::page::{Card, Part};
use yew::prelude::*;

use crate::glyph::glyph;

pub fn cards(cards: &[Card]) -> Html {
    html! {
        if !cards.is_empty() {
            <section aria-label="Facts from the game's tables">
                <div class="cards">{ for cards.iter().map(card) }</div>
                <p class="hint key"><mark>{ "Marked" }</mark>{ " facts bear on this attack." }</p>
            </section>
        }
    }
}

pub fn card(card: &Card) -> Html {
    let part = |part: &Part| {
        html! {
            <dd>
                if part.matters {
                    <mark>{ &part.text }</mark>
                } else {
                    { &part.text }
                }
            </dd>
        }
    };
    html! {
        <article class="sheet card">
            <h2>
                { glyph(&card.glyph) }{ &card.title }
                if let Some(article) = &card.article {
                    <a href={article.clone()} target="_blank" rel="noopener">{ "NetHackWiki" }</a>
                }
            </h2>
            <dl>
                for fact in &card.facts {
                    <div><dt>{ fact.label }</dt>{ for fact.parts.iter().map(part) }</div>
                }
            </dl>
        </article>
    }
}
