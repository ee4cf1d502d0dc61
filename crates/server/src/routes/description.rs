//! The parts of the OpenAPI description that all routes share.

use utoipa::openapi::path::Operation;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};
use utoipa::openapi::{Content, Info, OpenApi, Ref, RefOr, ResponseBuilder};

use crate::failure::MEDIA_TYPE;

/// Adds what no single handler's annotation says.
pub(super) fn complete(mut document: OpenApi) -> OpenApi {
    document.info = Info::new("Melonforge", env!("CARGO_PKG_VERSION"));
    document.info.description = Some(
        "Leaderboards on which every score is proved by a replay, groups, online matches, and the forge.".into(),
    );
    let secret = HttpBuilder::new().scheme(HttpAuthScheme::Bearer).description(Some(
        "A random secret of 32 to 256 URL-safe characters, which the client makes up",
    ));
    let components = document.components.get_or_insert_default();
    components.add_security_scheme("player", SecurityScheme::Http(secret.build()));
    components
        .schemas
        .insert("Window".into(), <melonforge_api::Window as utoipa::PartialSchema>::schema());
    for path in document.paths.paths.values_mut() {
        [&mut path.get, &mut path.post, &mut path.put, &mut path.delete]
            .into_iter()
            .flatten()
            .for_each(describe_problems);
    }
    document
}

/// Any route can fail in the common ways, and every failure has the same media type.
fn describe_problems(operation: &mut Operation) {
    let others = ResponseBuilder::new().description("Any other problem, told apart by its `code`");
    let responses = &mut operation.responses.responses;
    responses.insert("default".into(), others.into());
    for (status, response) in responses {
        if let RefOr::T(response) = response
            && !status.starts_with(['1', '2'])
        {
            let problem = Content::new(Some(Ref::from_schema_name("Problem")));
            response.content = [(MEDIA_TYPE.to_owned(), problem.into())].into();
        }
    }
}
