//! What the server asks of a platform by itself: the roster and the gradebook.

use super::address::{below, form_of};
use super::calls::{Answer, Body, Call, Caller, PAGE_OF_A_LIST};
use super::claims::{Identity, Standing, is_an_id};
use super::fault::Fault;
use super::key::ToolKey;
use super::platform::Platform;
use super::tool::Tool;
use jiff::Timestamp;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use std::collections::HashMap;
use std::time::{Duration, Instant};
use sweepbox_basics::{Result, secret};

/// Of all the pages of one list.
const MOST_PAGES: usize = 2000;
const MOST_BYTES: usize = 32 << 20;
const WHOLE_TIME: Duration = Duration::from_secs(600);
const ASSERTION_SECONDS: u64 = 240;

/// The server never makes or changes a column by itself, so it does not ask to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Scope {
    Roster,
    Columns,
    Results,
    Scores,
}

impl Scope {
    pub const ALL: [Self; 4] = [Self::Roster, Self::Columns, Self::Results, Self::Scores];

    pub fn name(self) -> &'static str {
        match self {
            Self::Roster => {
                "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
            }
            Self::Columns => "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly",
            Self::Results => "https://purl.imsglobal.org/spec/lti-ags/scope/result.readonly",
            Self::Scores => "https://purl.imsglobal.org/spec/lti-ags/scope/score",
        }
    }

    /// Of what is read or written under it. Moodle takes no other.
    fn media_type(self) -> &'static str {
        match self {
            Self::Roster => "application/vnd.ims.lti-nrps.v2.membershipcontainer+json",
            Self::Columns => "application/vnd.ims.lis.v2.lineitemcontainer+json",
            Self::Results => "application/vnd.ims.lis.v2.resultcontainer+json",
            Self::Scores => "application/vnd.ims.lis.v1.score+json",
        }
    }
}

#[derive(Deserialize)]
pub struct Member {
    #[serde(flatten)]
    pub who: Identity,
    roles: Vec<String>,
    status: Option<String>,
}

impl Member {
    pub fn is_active(&self) -> bool {
        is_an_id(&self.who.sub) && self.status.as_ref().is_none_or(|it| it == "Active")
    }

    pub fn standing(&self) -> Standing {
        Standing::of(&self.roles)
    }
}

/// A column of the gradebook.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LineItem {
    #[serde(rename = "id")]
    pub url: String,
    resource_id: Option<String>,
}

impl LineItem {
    /// The id of the assignment that was chosen for it. It is empty if none was.
    pub fn chosen(&self) -> &str {
        self.resource_id.as_deref().unwrap_or_default()
    }
}

/// The database stores this.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, Deserialize)]
pub struct Grade {
    pub points: f64,
    pub out_of: f64,
}

pub struct Score<'a> {
    pub sub: &'a str,
    pub grade: Grade,
    pub comment: &'a str,
    pub handed_in: Option<Timestamp>,
    /// Whether it takes the place of an earlier one of ours.
    pub replaces_ours: bool,
}

/// It keeps its access tokens for as long as it lives, and nowhere else.
pub struct Services<'a> {
    platform: &'a Platform,
    key: &'a ToolKey,
    caller: Caller,
    tokens: HashMap<Scope, String>,
}

impl<'a> Services<'a> {
    /// `of_launches` are the addresses that the platform's launches have named.
    pub fn new(
        tool: &Tool,
        key: &'a ToolKey,
        platform: &'a Platform,
        of_launches: &[String],
    ) -> Self {
        let of_launches = of_launches.iter().map(String::as_str);
        Self {
            platform,
            key,
            caller: Caller::of_hosts_in(tool, platform.addresses().into_iter().chain(of_launches)),
            tokens: HashMap::new(),
        }
    }

    /// No role is asked for, since Moodle forgets it on the second page.
    pub fn members(&mut self, roster_url: &str) -> Result<Vec<Member>> {
        #[derive(Deserialize)]
        struct Page {
            members: Vec<Member>,
        }
        let pages = self.pages::<Page>(Scope::Roster, roster_url)?;
        Ok(pages.into_iter().flat_map(|page| page.members).collect())
    }

    /// Only those that may be called.
    pub fn columns(&mut self, columns_url: &str) -> Result<Vec<LineItem>> {
        let pages = self.pages::<Vec<LineItem>>(Scope::Columns, columns_url)?;
        let all = pages.into_iter().flatten();
        Ok(all
            .filter(|one| self.caller.allowed(&one.url).is_ok())
            .collect())
    }

    /// What the gradebook has, by `sub`.
    pub fn grades(&mut self, column_url: &str) -> Result<HashMap<String, Grade>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Row {
            user_id: String,
            result_score: Option<f64>,
            result_maximum: Option<f64>,
        }
        let pages = self.pages::<Vec<Row>>(Scope::Results, &below(column_url, "results"))?;
        let graded = pages.into_iter().flatten().filter_map(|row| {
            let grade = Grade {
                points: row.result_score?,
                out_of: row.result_maximum.unwrap_or(1.0),
            };
            Some((row.user_id, grade))
        });
        Ok(graded.collect())
    }

    /// Any other progress, or no comment, would erase what the gradebook has.
    pub fn post(&mut self, column_url: &str, score: &Score<'_>) -> Result<()> {
        let mut body = json!({
            "userId": score.sub,
            "scoreGiven": score.grade.points,
            "scoreMaximum": score.grade.out_of,
            "comment": score.comment,
            "activityProgress": "Completed",
            "gradingProgress": "FullyGraded",
            // It must be later than the last change, by the platform's clock.
            "timestamp": format!("{:.3}", Timestamp::now()),
            "https://canvas.instructure.com/lti/submission": {
                "new_submission": false,
                // Canvas would then keep any grade that there is, ours too.
                "prioritize_non_tool_grade": !score.replaces_ours,
            },
        });
        if let Some(time) = score.handed_in {
            body["submission"] = json!({"submittedAt": format!("{time:.3}")});
        }
        let kind = Scope::Scores.media_type();
        let address = below(column_url, "scores");
        let call = Call {
            accept: kind,
            body: Some(Body {
                kind,
                text: &body.to_string(),
            }),
            ..Call::for_json(&address)
        };
        self.call(Scope::Scores, call).map(drop)
    }

    /// All of them or none. No size is asked for, since Moodle then fails to give results.
    fn pages<Page: DeserializeOwned>(&mut self, scope: Scope, first: &str) -> Result<Vec<Page>> {
        let began = Instant::now();
        let mut pages = Vec::new();
        let mut bytes = 0;
        let mut address = first.to_owned();
        loop {
            let call = Call {
                accept: scope.media_type(),
                limits: PAGE_OF_A_LIST,
                ..Call::for_json(&address)
            };
            let answer = self.call(scope, call)?;
            bytes += answer.bytes.len();
            pages.push(answer.json()?);
            let host = answer.host;
            match answer.next_page {
                None => return Ok(pages),
                _ if pages.len() >= MOST_PAGES || bytes > MOST_BYTES => {
                    return Err(Fault::TooLarge { host }.into());
                }
                _ if began.elapsed() > WHOLE_TIME => return Err(Fault::Slow { host }.into()),
                Some(next) => address = next,
            }
        }
    }

    fn call(&mut self, scope: Scope, call: Call<'_>) -> Result<Answer> {
        if let Some(token) = self.tokens.get(&scope) {
            let token = Some(token.as_str());
            match self.caller.call(Call { token, ..call }) {
                // It may have expired.
                Err(fault) if fault.status() == Some(401) => {}
                outcome => return Ok(outcome?),
            }
        }
        let new = self.new_token(scope)?;
        let token = Some(
            self.tokens
                .entry(scope)
                .insert_entry(new)
                .into_mut()
                .as_str(),
        );
        Ok(self.caller.call(Call { token, ..call })?)
    }

    /// For one scope, since Canvas refuses them all if one is not granted.
    fn new_token(&self, scope: Scope) -> Result<String> {
        #[derive(Deserialize)]
        struct Granted {
            access_token: String,
        }
        let Platform {
            client_id,
            token_url,
            ..
        } = self.platform;
        let claims =
            json!({"iss": client_id, "sub": client_id, "aud": token_url, "jti": secret()?});
        let form = form_of(&[
            ("grant_type", "client_credentials"),
            (
                "client_assertion_type",
                "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            ),
            (
                "client_assertion",
                &self.key.sign(claims, ASSERTION_SECONDS)?,
            ),
            ("scope", scope.name()),
        ]);
        let answer = self.caller.call(Call {
            body: Some(Body {
                kind: "application/x-www-form-urlencoded",
                text: &form,
            }),
            ..Call::for_json(token_url)
        });
        match answer.and_then(|answer| answer.json::<Granted>()) {
            Ok(granted) => Ok(granted.access_token),
            // A Moodle that may not fetch our keys answers with a page and 404.
            Err(Fault::NotUnderstood { host, status } | Fault::Answered { host, status, .. })
                if (400..500).contains(&status) =>
            {
                Err(Fault::NoToken { host, status }.into())
            }
            Err(fault) => Err(fault.into()),
        }
    }
}
