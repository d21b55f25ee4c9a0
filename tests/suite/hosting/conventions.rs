//! What browsers, proxies, chat programs and API tools expect of any web server.

use serde_json::Value;
use ureq::http::{Request, Response};

use crate::support::server::{Hosting, id_of};

/// Where a proxy might serve the page.
const SUB_PATH: &str = "/games/hop";

/// The answer as it is, with no redirect followed.
fn ask(hosting: &Hosting, method: &str, path: &str, headers: &[(&str, &str)]) -> Response<String> {
    let agent: ureq::Agent = ureq::Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .proxy(None)
        .build()
        .into();
    let address = format!("{}{path}", hosting.server.url);
    let mut request = Request::builder().method(method).uri(address);
    for &(name, value) in headers {
        request = request.header(name, value);
    }
    let response = agent.run(request.body(()).unwrap()).unwrap();
    response.map(|mut body| String::from_utf8_lossy(&body.read_to_vec().unwrap()).into_owned())
}

fn get(hosting: &Hosting, path: &str) -> Response<String> {
    ask(hosting, "GET", path, &[])
}

#[track_caller]
fn header<'a>(response: &'a Response<String>, name: &str) -> &'a str {
    response.headers()[name].to_str().unwrap()
}

/// Where a relative address leads from `path`, for a browser that sees both under the sub-path.
fn resolved(path: &str, relative: &str) -> String {
    let page = url::Url::parse(&format!("https://example.org{SUB_PATH}{path}")).unwrap();
    let target = page.join(relative).unwrap();
    target.path().strip_prefix(SUB_PATH).unwrap().to_owned()
}

#[test]
fn a_file_is_not_sent_again_whatever_form_its_tag_takes() {
    let hosting = Hosting::duel();
    let path = "/assets/icon.svg";
    let first = get(&hosting, path);
    let tag = header(&first, "etag");
    for (known, status) in [
        (tag.to_owned(), 304),
        (format!("W/{tag}"), 304),
        (format!("\"older\", W/{tag}"), 304),
        ("*".to_owned(), 304),
        ("W/\"older\"".to_owned(), 200),
    ] {
        let again = ask(&hosting, "GET", path, &[("If-None-Match", &known)]);
        assert_eq!(again.status(), status, "{known}");
        assert_eq!(header(&again, "etag"), tag);
    }
}

#[test]
fn the_api_document_points_to_its_own_server_under_a_sub_path() {
    let path = "/api/openapi.json";
    let document = Hosting::duel().ada.get(path);
    let server = document["servers"][0]["url"].as_str().unwrap();
    assert_eq!(resolved(path, server), "/");
}

#[test]
fn a_missing_or_wrong_token_is_told_what_to_send() {
    let hosting = Hosting::duel();
    for headers in [&[][..], &[("Authorization", "Bearer wrong")]] {
        let refusal = ask(&hosting, "GET", "/api/me/games", headers);
        assert_eq!(refusal.status(), 401);
        assert!(header(&refusal, "www-authenticate").starts_with("Bearer"));
    }
}

#[test]
fn an_unknown_address_gets_a_page_whose_links_all_work() {
    let hosting = Hosting::duel();
    for path in ["/lobby", "/apiary", "/g/", "/a/b/c/", "/assets/none.js"] {
        let page = get(&hosting, path);
        assert_eq!(page.status(), 404, "{path}");
        assert!(header(&page, "content-type").starts_with("text/html"));

        let attributes = page.body().split("href=\"").skip(1);
        let mut links = attributes.map(|rest| rest.split('"').next().unwrap());
        let base = resolved(path, links.next().unwrap());
        let targets: Vec<String> = links.map(|link| resolved(&base, link)).collect();
        assert!(targets.contains(&"/".to_owned()), "{path}: {targets:?}");
        for target in targets {
            assert_eq!(get(&hosting, &target).status(), 200, "{target}");
        }
    }
}

#[test]
fn an_unknown_address_of_the_api_gets_json() {
    let hosting = Hosting::duel();
    for path in ["/api", "/api/", "/api/nothing"] {
        let (status, refusal) = hosting.ada.call("GET", path, Value::Null);
        assert_eq!(status, 404);
        assert_eq!(refusal["error"], "not_found");
    }
}

#[test]
fn a_link_opens_as_it_arrives_in_a_chat_message() {
    let hosting = Hosting::duel();
    let id = id_of(&hosting.game);
    let invitation = format!("/g/{id}");
    let tails = [".", ").", "!", "/", "/.)", "%22", "%3E", "%E3%80%82", "%FF"];
    let mut links = Vec::from(tails.map(|tail| format!("{invitation}{tail}")));
    links.push(format!("{invitation}&utm_source=chat"));
    links.push(format!("{invitation}/?fbclid=a/b"));
    links.push(format!("/g/{}", id.to_uppercase()));
    links.push(invitation.to_uppercase());
    for link in links {
        let answer = get(&hosting, &link);
        assert_eq!(answer.status(), 307, "{link}");
        assert_eq!(resolved(&link, header(&answer, "location")), invitation);
    }

    let tracked = get(&hosting, &format!("{invitation}?utm_source=chat"));
    assert_eq!(tracked.status(), 200);
    let home = get(&hosting, "/).");
    assert_eq!(resolved("/).", header(&home, "location")), "/");
}

#[test]
fn a_link_preview_can_ask_for_the_headers_alone() {
    let hosting = Hosting::duel();
    let invitation = format!("/g/{}", id_of(&hosting.game));
    for path in ["/", &invitation, "/assets/icon.svg"] {
        let whole = get(&hosting, path);
        let head = ask(&hosting, "HEAD", path, &[]);
        assert_eq!(head.status(), 200);
        for name in ["content-type", "content-length"] {
            assert_eq!(header(&head, name), header(&whole, name));
        }
    }
}
