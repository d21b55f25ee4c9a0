use axum::Json;
use starhop_protocol::study::{DraftInfo, DraftRequest};
use starhop_rules::{Draft, Position};
use starhop_study::{draft_info, edit_draft};

use super::rules::read_rules;
use crate::error::{Answer, ApiError};
use crate::http::Body;

/// Changes a position that is being set up, and says what is wrong with it.
#[utoipa::path(
    post, path = "/api/editor",
    request_body = DraftRequest,
    responses((status = 200, body = DraftInfo)),
)]
pub(super) async fn edit_position(Body(request): Body<DraftRequest>) -> Answer<Json<DraftInfo>> {
    let rules = read_rules(&request.rules)?;
    let mut draft = match &request.position {
        Some(text) => Draft::parse(rules, text).map_err(|bad| ApiError::invalid(bad.text()))?,
        None => Position::start(rules).into(),
    };
    if let Some(edit) = &request.edit {
        draft = edit_draft(draft, edit).map_err(ApiError::invalid)?;
    }
    Ok(Json(draft_info(&draft)))
}
