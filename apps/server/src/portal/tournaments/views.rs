//! One tournament: `tournaments/ID`, then a view, then `part` and a number.

use starhop_protocol::portal::{PortalButton, PortalPage, PortalSection};
use starhop_tournament::Stage;
use starhop_words::{Text, text};

use super::shown::{Shown, terms_label};
use crate::error::{Answer, ApiError};
use crate::portal::parts::{marked_if, page, to_page};
use crate::portal::service::{Portal, Reader};

impl Portal {
    pub(in crate::portal) async fn tournament(
        &self,
        reader: &Reader,
        id: &str,
        view: &[&str],
    ) -> Answer<PortalPage> {
        let snapshot = self.tournaments.snapshot(id.to_owned().into()).await?;
        let (view, part) = match view {
            [view @ .., "part", part] => (view, part.parse().unwrap_or(1)),
            view => (view, 1),
        };
        let shown = Shown::new(&snapshot, reader, self.tournaments.now(), part);
        let current = view.first().copied().unwrap_or("standings");
        let is_projected = current == "screen";
        let sections = if is_projected {
            self.projector(&shown).await
        } else {
            shown
                .sections(view)
                .ok_or_else(|| ApiError::not_found(text!("api-no-such-route")))?
        };
        Ok(PortalPage {
            about: terms_label(shown.organised).to_string(),
            tabs: shown.tabs(current),
            is_live: shown.play.stage != Stage::Ended,
            is_projected,
            ..page(Text::from(&shown.organised.name), sections)
        })
    }
}

impl Shown<'_> {
    fn sections(&self, view: &[&str]) -> Option<Vec<PortalSection>> {
        let mut sections = vec![self.notices()];
        sections.extend(self.organiser_section());
        match view {
            [] | ["standings"] if self.play.round == 0 => sections.extend(self.entrants_sections()),
            [] | ["standings"] => sections.extend(self.standings_sections()),
            ["players"] => sections.extend(self.entrants_sections()),
            ["games"] => sections.push(self.games_section(self.play.round)),
            ["games", round] => sections.push(self.games_section(round.parse().ok()?)),
            ["table"] => sections.push(self.cross_table_section()),
            _ => return None,
        }
        Some(sections)
    }

    fn tabs(&self, current: &str) -> Vec<PortalButton> {
        let mut views = vec![("standings", text!("portal-players"))];
        if self.play.round > 0 {
            views = vec![
                ("standings", text!("tournament-standings")),
                ("games", text!("tournament-games")),
                ("table", self.cross_table_label()),
                ("players", text!("portal-players")),
            ];
        }
        views.push(("screen", text!("tournament-projector")));
        let mut tabs: Vec<PortalButton> = views
            .into_iter()
            .map(|(view, label)| marked_if(view == current, label, self.to_view(view)))
            .collect();
        tabs.push(marked_if(
            false,
            text!("tournament-all"),
            to_page("tournaments"),
        ));
        tabs
    }
}
