//! What follows the end of a game: its margin, the rating and the next opponent.

use starhop_career::summary;
use starhop_protocol::{GameCommand, GameSummary};
use starhop_rules::Strength;
use starhop_words::Text;

use super::host::Host;
use super::state::{Aftermath, Play};
use crate::activity::interface::Next;
use crate::setup::next_record;

impl Play {
    /// Works it out once for each ending, and again if a save that had failed has since worked.
    pub(super) fn follow_ending(&mut self) {
        if self.game().ending().is_none() {
            self.aftermath = None;
            return;
        }
        let revision = self.table().revision();
        let was_saved = !self.host.is_unsaved();
        let is_current =
            |known: &Aftermath| known.revision == revision && known.was_saved == was_saved;
        if !self.aftermath.as_ref().is_some_and(is_current) {
            self.aftermath = Some(Aftermath {
                revision,
                was_saved,
                summary: self.sum_up(),
            });
        }
    }

    fn sum_up(&self) -> GameSummary {
        let record = self.host.record();
        let me = self.host.standpoint();
        let Some(seat) = record.lone_person().filter(|&seat| me.holds(seat)) else {
            return summary(record, None);
        };
        let career = self.client.career(&self.own_name_at(seat));
        let id = self.library_id().map(|id| id.to_string());
        summary(record, Some((&career, &id.unwrap_or_default())))
    }

    pub(super) fn library_id(&self) -> Option<i64> {
        match &self.host {
            Host::Local(local) => local.keeper().id(),
            Host::Online(remote) => self.client.kept_id(&remote.connection().link()),
        }
    }

    pub(super) fn next_level(&self) -> Option<Strength> {
        let level = self.aftermath.as_ref()?.summary.next_level.as_ref()?;
        Strength::new(level.level)
    }

    pub(super) fn next_game(&self) -> Result<Option<Next>, Text> {
        let Some(strength) = self.next_level() else {
            return Ok(None);
        };
        if let Host::Local(local) = &self.host {
            let record = next_record(local.record(), strength);
            return Ok(Some(Next::Rematch(Box::new(record))));
        }
        let level = strength.to_string();
        self.host.send_to_server(GameCommand::NextGame { level })?;
        Ok(None)
    }
}
