//! Makes a study of a file, a hosted game or a position.

use starhop_format::Record;
use starhop_protocol::study::{NewStudy, PublishedStudy};
use starhop_rules::{Game, Position, Rules};
use starhop_study::Study;
use starhop_table::Table;
use starhop_words::text;

use super::queries::StudyColumns;
use super::service::Studies;
use crate::error::{Answer, ApiError};
use crate::ids::{GameId, PlayerId};

impl Studies {
    pub(super) async fn create(
        &self,
        player: PlayerId,
        request: NewStudy,
    ) -> Answer<PublishedStudy> {
        let mut hosted = None;
        let mut review = None;
        if let Some(id) = request.game.clone().map(GameId::from) {
            hosted = Some(self.consult(&id, &player).await?);
            if request.better_moves {
                review = Some(self.coach.finished_review(&id)?);
            }
        }
        // Whoever comes back to a game expects their notes. Whoever opens a file or a board expects it as it is.
        let takes_up_edits = hosted.is_some();
        let making = self.at_desk(move || {
            let mut study = Study::new(hosted.map_or_else(|| record_of(&request), Ok)?);
            if let Some(review) = review {
                study.add_review(&review).map_err(ApiError::invalid)?;
            }
            StudyColumns::of(&study)
        });
        let id = self
            .store
            .find_or_add(player.clone(), making.await?, takes_up_edits)
            .await?;
        self.published(id, Some(player)).await
    }
}

pub(super) fn games_in(text: &str) -> Answer<Vec<Record>> {
    if starhop_store::is_empty(text.as_bytes()) {
        return Err(ApiError::invalid(text!("store-empty")));
    }
    Record::all_from_bytes(text.as_bytes()).map_err(|error| ApiError::invalid(error.text()))
}

fn record_of(request: &NewStudy) -> Answer<Record> {
    let Some(text) = &request.record else {
        return position_of(request);
    };
    let games = games_in(text)?;
    let count = games.len();
    let number = request.number.or((count == 1).then_some(1));
    let chosen = (1..).zip(games).find(|&(own, _)| Some(own) == number);
    let (_, record) =
        chosen.ok_or_else(|| ApiError::invalid(text!("api-which-game", count = count)))?;
    Ok(record)
}

fn position_of(request: &NewStudy) -> Answer<Record> {
    let rules = request
        .rules
        .as_deref()
        .map(str::parse::<Rules>)
        .transpose();
    let rules = rules
        .map_err(|bad| ApiError::invalid(bad.text()))?
        .unwrap_or_default();
    let start = match &request.position {
        Some(text) => Position::parse(rules, text).map_err(|bad| ApiError::invalid(bad.text()))?,
        None => Position::start(rules),
    };
    let mut record = Record::new(Table::new(Game::from_position(start), Vec::new(), None, 0));
    record.set_study(true);
    Ok(record)
}
