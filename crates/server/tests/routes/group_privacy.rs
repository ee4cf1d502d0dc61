//! Nothing of a group is seen without its code.

use melonforge_server::Asset;
use melonforge_testbed::{Client, Engine, Player, on_both_engines};
use serde_json::{Value, json};

use crate::group_site::{Group, PREVIEW, pack, site, taking_skins};
use crate::site::Site;

on_both_engines!(
    groups_with_the_same_shapes_share_no_row_with_each_other_or_the_public,
    no_route_gives_anything_away_without_the_code,
);

fn groups_with_the_same_shapes_share_no_row_with_each_other_or_the_public(engine: Engine) {
    let (site, bo) = (site(engine), Player::named("Bo"));
    // Eleven discs are the built-in shapes of `classic`.
    let groups = ["A", "B"].map(|title| Group::create(&site, title, pack(1.0)));
    let runs = [bo.play(1), bo.play(2)];
    let ids = [0, 1].map(|it| groups[it].submit(&runs[it]).expect(201)["runId"].take());
    let public = site.enter(&bo.play(3));
    // A run is in the first place that it was sent to, for good.
    assert_eq!(groups[1].submit(&runs[0]).expect(200)["runId"], ids[0]);
    assert_eq!(site.client.submit(&runs[0]).expect(200)["runId"], ids[0]);
    site.set_hidden(melonforge_server::HideTarget::Run, public, false);

    for (place, group) in groups.iter().enumerate() {
        let rows = group.seen_by("Bo")["rows"].take();
        assert!(rows.as_array().unwrap().len() == 1 && rows[0]["runId"] == ids[place], "{rows}");
        let watch = |id: &Value| site.client.get(&format!("/api/runs/{id}?group={}", group.code));
        assert_eq!(watch(&ids[place]).expect(200)["replay"], runs[place].replay.to_string());
        watch(&ids[1 - place]).is_problem(404, "not_found");
    }
    ["recent", "month", "all"].iter().for_each(|it| assert_eq!(site.client.run_ids(it), [public]));
}

/// Every way to fill in an operation's parameters with `values`.
fn addresses(path: &str, operation: &Value, values: &Value) -> Vec<String> {
    let parameters = operation["parameters"].as_array().cloned().unwrap_or_default();
    let in_address = parameters.iter().filter(|parameter| parameter["in"] != "header");
    in_address.fold(vec![format!("{path}?")], |addresses, parameter| {
        let name = parameter["name"].as_str().unwrap();
        let values = values[name].as_array().unwrap_or_else(|| panic!("give values for {name}"));
        let values =
            values.iter().map(|value| value.as_str().map_or(value.to_string(), String::from));
        let mut filled = if parameter["in"] == "query" { addresses.clone() } else { Vec::new() };
        for value in values {
            filled.extend(addresses.iter().map(|address| match parameter["in"] == "query" {
                true => format!("{address}&{name}={value}"),
                false => address.replace(&format!("{{{name}}}"), &value),
            }));
        }
        filled
    })
}

/// All that the described routes say to `client`.
fn walk(client: &Client, values: &Value, body: &Value) -> String {
    let (description, mut said) = (client.get("/api/openapi.json").expect(200), String::new());
    for (path, methods) in description["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let body = if method == "get" { String::new() } else { body.to_string() };
            for address in addresses(path, operation, values) {
                let reply = client.send(&method.to_uppercase(), &address, &body);
                assert!(reply.status < 500, "{method} {address}: {}", reply.text());
                said += &format!("{method} {path}: {:?} {}\n", reply.headers, reply.text());
            }
        }
    }
    said
}

fn no_route_gives_anything_away_without_the_code(engine: Engine) {
    let (site, member) = (site(engine), Player::named("SecretName"));
    let group = Group::create(&site, "SecretTitle", pack(1.0));
    let run = member.play(1);
    let id = group.submit(&run).expect(201)["runId"].take();
    let stranger = site.client.as_player(&Player::named("Eve"));
    let own_code = stranger.create_group("Eve's", &Value::Null).group_code();
    let stored_key = site.database.sql("SELECT board FROM runs").remove(0);
    let scope = stored_key.rsplit('/').next().unwrap();
    let (nearly, replay) = (&group.code[..23], run.replay.to_string());
    let wrong_codes = json!([1, nearly, format!("{nearly}_"), format!("{nearly}%25"), own_code]);
    let mut values = json!({
        "code": wrong_codes, "group": wrong_codes, "id": [id], "run": [id], "https": [true], "rows": [3],
        "mode": ["classic"], "format": ["sprint"], "window": ["recent", "daily", "month", "all"],
        "shapes": ["built-in", scope], "skin": [scope], "day": [0],
    });
    // One body with the fields of all routes.
    let body = json!({
        "replay": Player::named("Eve").play(1).replay.to_string(), "name": "Eve", "title": "Eve's",
        "mode": "classic", "days": 1, "round": 1, "removed": true, "reason": "", "item": 1,
    });
    let secrets = [
        "SecretName",
        "SecretTitle",
        "SecretPixels",
        "U2VjcmV0UGl4ZWxz",
        PREVIEW,
        &replay,
        &group.code,
    ];
    let watched_from_own = stranger.get(&format!("/api/runs/{id}?group={own_code}"));
    watched_from_own.is_problem(404, "not_found");
    for client in [&site.client, &stranger] {
        let said = walk(client, &values, &body);
        assert_eq!(secrets.iter().find(|secret| said.contains(*secret)), None, "{said}");
    }
    // With the code the same walk finds them all, so it would have found a leak.
    (values["code"], values["group"]) = (json!([group.code]), json!([group.code]));
    let said = walk(&stranger, &values, &body);
    assert_eq!(secrets.iter().find(|secret| !said.contains(*secret)), None, "{said}");
}

fn site_with_a_page() -> Site {
    let page = |name: &str, text: &str| Asset {
        name: name.into(),
        media_type: "text/html",
        bytes: text.into(),
        compressed: None,
        fingerprinted: false,
    };
    Site::with(Engine::Sqlite, |config| {
        taking_skins(config);
        config.page =
            vec![page("index.html", "<title>Melonforge</title>"), page("app-512.0.png", "")];
    })
}

#[test]
fn a_links_page_has_its_title_as_text_and_a_picture_at_the_address_that_the_client_used() {
    let site = site_with_a_page();
    let group = Group::create(&site, "</title><b a='1'>\"&amp;\u{202e}$1", pack(1.0));
    let link = format!("/?from=chat&group={}%EF%BC%8C&utm=1", group.code.to_uppercase());
    let reply = site.client.get(&link);
    let escaped = "&lt;/title&gt;&lt;b a=&#x27;1&#x27;&gt;&quot;&amp;amp;$1";
    assert!(reply.text().starts_with(&format!("<title>{escaped}</title>")), "{}", reply.text());
    assert_eq!(reply.meta("og:title").unwrap(), escaped);
    assert_eq!(
        [reply.header("x-robots-tag"), reply.meta("robots").as_deref()],
        [Some("noindex"); 2]
    );
    assert_eq!(reply.header("referrer-policy"), Some("no-referrer"));
    assert_eq!(reply.header("cache-control"), Some("no-store"));

    let picture = format!("api/groups/{}/preview.jpg?skin=1", group.code);
    assert_eq!(reply.meta("og:image").unwrap(), format!("{}/{picture}", site.client.url));
    let proxied = site.client.with("x-forwarded-for", "192.0.2.1");
    assert_eq!(proxied.get(&link).meta("og:image").unwrap(), picture);
    let told = proxied.with("x-forwarded-proto", "https").with("x-forwarded-host", "a.example\"");
    let image = told.with("x-forwarded-prefix", "/melon/").get(&link).meta("og:image");
    assert_eq!(image.unwrap(), format!("https://a.example&quot;/melon/{picture}"));

    let fruit = Group::create(&site, "Fruit", Value::Null);
    let image = site.client.get(&format!("/index.html?group={}", fruit.code)).meta("og:image");
    assert_eq!(image.unwrap(), format!("{}/app-512.0.png", site.client.url));
    let mistyped = site.client.get(&format!("/?group={}", &group.code[1..]));
    assert_eq!((mistyped.status, mistyped.meta("og:title")), (200, None));
    assert!(mistyped.meta("robots").is_some() && site.client.get("/").meta("robots").is_none());
}

#[test]
fn a_matchs_link_has_tags_that_show_nothing_of_its_group_and_confirm_no_code() {
    let site = site_with_a_page();
    let group = Group::create(&site, "SecretTitle", pack(0.8)).code;
    let wanted = json!({ "format": "duel", "mode": "classic", "group": group });
    let made = site.client.post("matches", wanted).expect(201);
    let [code, short] = ["code", "shortCode"].map(|field| made[field].as_str().unwrap());
    let unknown = site.client.get("/?match=222222");
    assert!(unknown.meta("og:title").unwrap().starts_with("A match of Melonforge"));
    assert_eq!(unknown.meta("og:image").unwrap(), format!("{}/app-512.0.png", site.client.url));
    assert_eq!(unknown.header("x-robots-tag"), Some("noindex"));
    for query in
        [format!("match={code}"), format!("match={short}"), format!("group={group}&match={code}")]
    {
        assert_eq!(site.client.get(&format!("/?{query}")).text(), unknown.text());
    }
}
