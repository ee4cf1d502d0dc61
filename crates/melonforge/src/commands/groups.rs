//! `melonforge groups`.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use chrono::DateTime;
use melonforge_api::groups::{PARAMETER, code_in, is_code};
use melonforge_server::{GroupFilter, GroupName, GroupRecord, Store};

use crate::database::Database;
use crate::files::Output;

#[derive(clap::Args)]
#[command(mut_arg("database", |database| database.global(true)))]
#[command(after_help = "Examples:
  melonforge groups --reported               The groups that players have reported, and why
  melonforge groups picture 17 look.jpg      See a group's pictures
  melonforge groups delete 17")]
pub struct Options {
    #[command(subcommand)]
    action: Option<Action>,
    /// List only groups that have been reported, the most reported first
    #[arg(long)]
    reported: bool,
    /// The most to list
    #[arg(long, value_name = "N", default_value_t = 20)]
    limit: u32,
    /// Print each group as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Write a JPEG that shows all of a group's pictures
    Picture {
        /// Its number in the list, its code, or its link
        #[arg(value_parser = group_name)]
        group: GroupName,
        /// Where to write it
        out: PathBuf,
    },
    /// Delete a group with its pictures, for good
    Delete {
        /// Its number in the list, its code, or its link
        #[arg(value_parser = group_name)]
        group: GroupName,
    },
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> Result<()> {
    let store = options.database.open().await?;
    let outcome = match &options.action {
        None => list(&store, options).await,
        Some(Action::Picture { group, out }) => write_picture(&store, group, out).await,
        Some(Action::Delete { group }) => delete(&store, group).await,
    };
    store.close().await;
    outcome
}

async fn list(store: &Store, &Options { reported, limit, json, .. }: &Options) -> Result<()> {
    let groups = store.groups(GroupFilter { reported, limit }).await;
    let groups = groups.context("cannot list the groups")?;
    if groups.is_empty() {
        eprintln!("There are no such groups.");
    }
    for group in &groups {
        writeln!(
            stdout(),
            "{}",
            if json { serde_json::to_string(group)? } else { describe(group) }
        )?;
    }
    Ok(())
}

async fn write_picture(store: &Store, name: &GroupName, out: &Path) -> Result<()> {
    let id = find(store, name).await?.id;
    let picture = store.group_preview(id).await?;
    let picture = picture.with_context(|| format!("group {id} plays with the built-in fruit"))?;
    Output::prepare(out)?.commit(picture)?;
    Ok(writeln!(stdout(), "Wrote {}", out.display())?)
}

async fn delete(store: &Store, name: &GroupName) -> Result<()> {
    let GroupRecord { id, title, .. } = find(store, name).await?;
    store.delete_group(id).await.context("the database refused, and nothing has changed")?;
    Ok(writeln!(stdout(), "Group {id} ({title}) is deleted")?)
}

async fn find(store: &Store, name: &GroupName) -> Result<GroupRecord> {
    let found = store.find_group(name).await.context("cannot look for the group")?;
    found.context("there is no such group, or it has gone; `melonforge groups` lists the latest")
}

fn group_name(text: &str) -> Result<GroupName, &'static str> {
    let code = code_in(text.rsplit(&[PARAMETER, "="].concat()).next().unwrap_or(text));
    match text.parse() {
        _ if is_code(&code) => Ok(GroupName::Code(code)),
        Ok(id) => Ok(GroupName::Id(id)),
        Err(_) => Err("give a group's number from `melonforge groups`, or its whole code or link"),
    }
}

/// What players have written comes last on its line, so that none of it can pass for the rest.
fn describe(group: &GroupRecord) -> String {
    let GroupRecord { id, title, owner, mode, members, bytes, reports, reasons, .. } = group;
    let [made, ends] = [group.created_at, group.ends_at]
        .map(|at| DateTime::from_timestamp(at / 1000, 0).unwrap_or_default());
    let (kilobytes, ends) = (bytes.div_ceil(1000), ends.date_naive());
    let reasons: String = reasons.iter().map(|reason| format!("\n    report: {reason}")).collect();
    format!(
        "{made}  group {id}: {mode} until {ends}, {members} joined, {kilobytes} KB, {reports} reported it, \
        {title}\n    owner: {owner}{reasons}"
    )
}
