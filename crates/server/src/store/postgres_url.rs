//! Completes a host's PostgreSQL URL: how much TLS it needs, and what lets it work behind a pooler.

use std::env;
use std::net::IpAddr;

use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use url::Url;

use super::OpenError;

/// Each setting's spellings in a URL, as the driver reads them, and its variable.
type Setting = (&'static [&'static str], &'static str);
const MODE: Setting = (&["sslmode", "ssl-mode"], "PGSSLMODE");
const ROOT: Setting = (&["sslrootcert", "ssl-root-cert", "ssl-ca"], "PGSSLROOTCERT");
const ADDRESS: Setting = (&["hostaddr"], "PGHOSTADDR");

/// The driver always trusts the system's authorities, and then those in a file. So `system` is an empty file.
const NO_FILE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

/// The URL for the driver, in which a later parameter overrides an earlier one.
pub(super) async fn complete(given: &Url) -> Result<Url, OpenError> {
    let mut url = given.clone();
    // A statement with a name lives in one session, which a pooler does not keep.
    url.query_pairs_mut().clear().append_pair("statement-cache-capacity", "0");
    // The driver cannot use this one, and would log it.
    url.query_pairs_mut().extend_pairs(given.query_pairs().filter(|(key, _)| key != "sslpassword"));
    let (mode, root) = (read(given, MODE), read(given, ROOT));
    match root.as_deref() {
        Some("system") => _ = url.query_pairs_mut().append_pair("sslrootcert", NO_FILE),
        // A variable may hold the certificate itself.
        Some(path) if !path.contains("-----BEGIN") && mode.as_deref() != Some("disable") => {
            std::fs::File::open(path)
                .map_err(|error| OpenError::RootCertificate(path.into(), error))?;
        }
        _ => {}
    }
    let mode = match (mode.as_deref(), root.as_deref()) {
        // As in `psql`, an authority that is named is checked. The driver would ignore it.
        (None | Some("require"), Some("system")) => "verify-full",
        (None | Some("require"), Some(_)) => "verify-ca",
        (None, None) if has_public_address(&url).await? => "require",
        (None, None) => "prefer",
        // In the URL, a misspelt mode is an error. In the variable, the driver would take it for `prefer`.
        (Some(mode), _) => mode,
    };
    url.query_pairs_mut().append_pair("sslmode", mode);
    Ok(url)
}

fn read(url: &Url, (keys, variable): Setting) -> Option<String> {
    let in_url = url.query_pairs().filter(|(key, _)| keys.contains(&&**key)).last();
    in_url
        .map(|(_, value)| value.into())
        .or_else(|| env::var(variable).ok())
        .filter(|it| !it.is_empty())
}

async fn has_public_address(url: &Url) -> sqlx::Result<bool> {
    let options = PgConnectOptions::from_url(url)?;
    let host = read(url, ADDRESS).unwrap_or_else(|| options.get_host().into());
    if options.get_socket().is_some() || host.starts_with('/') {
        return Ok(false);
    }
    let mut addresses = tokio::net::lookup_host((host.trim_matches(['[', ']']), 0)).await?;
    Ok(addresses.any(|address| is_public(address.ip())))
}

fn is_public(address: IpAddr) -> bool {
    let is_local = match address.to_canonical() {
        local if local.is_loopback() || local.is_unspecified() => true,
        // The last is the shared range, which private networks such as Tailscale's use.
        IpAddr::V4(v4) => {
            v4.is_private() || v4.is_link_local() || matches!(v4.octets(), [100, 64..128, ..])
        }
        IpAddr::V6(v6) => v6.is_unique_local() || v6.is_unicast_link_local(),
    };
    !is_local
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Nothing is connected to, and no name but `localhost` is looked up.
    #[tokio::test]
    async fn tls_is_required_at_public_addresses_unless_the_url_says_otherwise() {
        for (place, mode) in [
            ("203.0.113.7/melon", "Require"),
            ("[2001:db8::7]/melon", "Require"),
            ("[::ffff:203.0.113.7]/melon", "Require"),
            ("172.32.0.1/melon", "Require"),
            ("100.128.0.1/melon", "Require"),
            ("localhost/melon?hostaddr=203.0.113.7", "Require"),
            ("localhost/melon?host=203.0.113.7", "Require"),
            ("203.0.113.7/melon?sslmode=disable", "Disable"),
            ("203.0.113.7/melon?ssl-mode=prefer", "Prefer"),
            ("localhost/melon", "Prefer"),
            ("10.1.2.3/melon", "Prefer"),
            ("172.17.0.2/melon", "Prefer"),
            ("100.100.1.1/melon", "Prefer"),
            ("[fd00::7]/melon", "Prefer"),
            ("%2Frun%2Fpostgresql/melon", "Prefer"),
            ("localhost/melon?sslrootcert=system", "VerifyFull"),
            ("localhost/melon?sslrootcert=Cargo.toml&sslmode=require", "VerifyCa"),
            ("localhost/melon?sslrootcert=Cargo.toml&sslmode=verify-full", "VerifyFull"),
        ] {
            let url = complete(&format!("postgres://ann@{place}").parse().unwrap()).await.unwrap();
            let options = PgConnectOptions::from_url(&url).unwrap();
            assert_eq!(format!("{:?}", options.get_ssl_mode()), mode, "{place}");
        }
    }
}
