//! What the page asks the server to work out, since it holds no rules. Nothing here is stored, and
//! nobody needs a token.

mod editor;
mod exercises;
mod rules;

use utoipa_axum::router::OpenApiRouter;

pub(crate) fn routes() -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(rules::rules))
        .routes(utoipa_axum::routes!(rules::choices))
        .routes(utoipa_axum::routes!(editor::edit_position))
        .routes(utoipa_axum::routes!(exercises::exercises))
        .routes(utoipa_axum::routes!(exercises::attempt))
}
