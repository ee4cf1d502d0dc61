//! The server's log, which goes to standard error.

use std::io::stderr;

use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(clap::Args)]
#[group(id = "logs")]
#[command(next_help_heading = "Logs")]
pub struct Options {
    /// How much to log: info has every write and every refusal, and debug every read too
    #[arg(
        long,
        env = "MELONFORGE_LOG",
        value_name = "LEVEL",
        default_value = "info",
        value_parser = PossibleValuesParser::new(["off", "error", "warn", "info", "debug"]).try_map(|name| name.parse::<LevelFilter>()),
    )]
    log: LevelFilter,
    /// Log each event as one line of JSON
    #[arg(long, env = "MELONFORGE_LOG_JSON", value_parser = BoolishValueParser::new())]
    log_json: bool,
}

impl Options {
    pub fn start(&self) {
        // A log on a full disk is lost in silence; a complaint about that could only panic.
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(stderr)
            .with_target(false)
            .log_internal_errors(false);
        let lines =
            if self.log_json { lines.json().flatten_event(true).boxed() } else { lines.boxed() };
        let levels = Targets::new()
            .with_target("melonforge", self.log)
            .with_default(self.log.min(LevelFilter::WARN))
            // Its warnings quote lines of the password file.
            .with_target("sqlx_postgres::options::pgpass", LevelFilter::OFF);
        // As a filter of that layer alone, it would lose the line after each of sqlx's checks of the level.
        tracing_subscriber::registry().with(lines).with(levels).init();
    }
}
