//! Reports as one page, which needs no script and no other file.

mod graph;

use super::{Finding, Report, ScreenReport};

const STYLE: &str = include_str!("html/style.css");

/// A page with each game's findings, the graph of its screens, and what each item costs.
pub fn html(reports: &[Report]) -> String {
    let link = |(index, report): (usize, &Report)| {
        let (title, verdict) = (escape(&report.title), report.verdict());
        format!("<li><a href=\"#game-{index}\">{title}</a>: {verdict}</li>")
    };
    let contents: String = reports.iter().enumerate().map(link).collect();
    let games: String = reports.iter().enumerate().map(game).collect();
    format!(
        "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width\">\
         <title>Curbcut check</title><style>{STYLE}</style>\n\
         <main><h1>Curbcut check</h1><ul>{contents}</ul>\n{games}{}</main></html>\n",
        graph::TIP
    )
}

fn game((index, report): (usize, &Report)) -> String {
    let list = |(heading, lines): (&str, Vec<String>)| {
        let lines: String = lines.iter().map(|line| format!("<li>{}</li>", escape(line))).collect();
        format!("<div><h3>{heading}</h3><ul>{lines}</ul></div>")
    };
    let coverage: String = report.lists().map(list).collect();
    let findings: String = report.findings.iter().map(finding).collect();
    let (shell, own): (Vec<_>, Vec<_>) =
        report.screens.iter().partition(|screen| screen.id.starts_with("curbcut:"));
    let tables = |screens: &[&ScreenReport]| screens.iter().map(|it| costs(it)).collect::<String>();
    format!(
        "<section id=\"game-{index}\"><h2>{}</h2><p class=\"{}\">{}</p>{findings}\
         <div class=\"coverage\">{coverage}</div>\n<h3>Screens</h3>{}\
         <h3>What each item costs</h3><p>With one switch at the default speed, from the moment that \
         its screen has been announced. An item in a sub-list includes the way in.</p>{}<details><summary>The shell's {} pages</summary>{}</details>\
         </section>\n",
        escape(&report.title),
        if report.findings.is_empty() { "passed" } else { "failed" },
        report.verdict(),
        graph::svg(&report.title, &report.screens),
        tables(&own),
        shell.len(),
        tables(&shell),
    )
}

fn finding(finding: &Finding) -> String {
    let place = if finding.screen.is_empty() { "" } else { " on " };
    format!(
        "<article><h3>{}{place}{}</h3><p>{}</p><p><b>Fix:</b> {}</p><pre tabindex=\"0\">{}</pre></article>\n",
        finding.rule,
        escape(&finding.screen),
        escape(&finding.problem),
        escape(finding.fix),
        escape(&finding.script),
    )
}

fn costs(screen: &ScreenReport) -> String {
    let slowest = screen.costs.iter().map(|cost| cost.millis).max().unwrap_or(0);
    let seconds = |millis: u64| format!("{}.{}", millis / 1000, millis % 1000 / 100);
    let row = |cost: &super::Cost| {
        let within = match cost.within.as_str() {
            "" => String::new(),
            list => format!(" <small>in {}</small>", escape(list)),
        };
        let share = cost.millis * 100 / slowest.max(1);
        format!(
            "<tr><th scope=\"row\">{}{within}</th><td>{}</td><td>{}</td>\
             <td><span class=\"bar\" style=\"width:{share}%\"></span></td></tr>",
            escape(&cost.label),
            cost.presses,
            seconds(cost.millis),
        )
    };
    let way = |(label, to): &(String, String)| format!("{} (by {})", escape(to), escape(label));
    let ways: Vec<String> = screen.leads_to.iter().map(way).collect();
    format!(
        "<details><summary><b>{}</b> {} <small>{} items, at most {} s</small></summary>\
         <p>Leads to: {}.</p><table><tr><th scope=\"col\">Item</th><th scope=\"col\">Presses</th>\
         <th scope=\"col\" colspan=\"2\">Seconds</th></tr>{}</table></details>\n",
        escape(&screen.id),
        escape(&screen.title),
        screen.costs.len(),
        seconds(slowest),
        if ways.is_empty() { "no other screen".into() } else { ways.join(", ") },
        screen.costs.iter().map(row).collect::<String>(),
    )
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
