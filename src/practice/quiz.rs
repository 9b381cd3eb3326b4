//! The quiz: a statement without its title, and two questions on it.

use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use super::Practice;
use crate::catalogue::Drill;
use crate::drill::Quiz;
use crate::grade::fresh_seed;
use crate::record::{DecisionKind, Moment};
use crate::store::{Asks, OpenQuestion};

pub struct Question<'a> {
    pub drill: &'a Drill,
    pub asks: Asks,
    pub options: Vec<Choice>,
    quiz: &'a Quiz,
    seed: u64,
}

#[derive(Serialize)]
pub struct Choice {
    pub id: String,
    pub title: String,
    #[serde(skip)]
    pub is_right: bool,
}

pub struct Answered<'a> {
    pub question: Question<'a>,
    /// The index of the option.
    pub chosen: usize,
    /// The block whose lesson a wrong answer brings.
    pub lesson: Option<&'a Drill>,
    /// The second question on the same problem.
    pub next: Option<Question<'a>>,
}

impl<'a> Question<'a> {
    pub fn text(&self) -> String {
        match self.asks {
            Asks::Technique => "Which technique solves this?".to_owned(),
            Asks::Complexity => format!(
                "How much time should the best solution take? ({}.)",
                self.quiz.sizes
            ),
        }
    }

    pub fn why(&self) -> &'a str {
        match self.asks {
            Asks::Technique => &self.quiz.why,
            Asks::Complexity => &self.quiz.why_time,
        }
    }

    /// By its id, its title or its number.
    fn find(&self, typed: &str) -> Result<usize> {
        let typed = typed.trim();
        let is_named = |(option, number): (&Choice, usize)| {
            [&option.id, &option.title, &number.to_string()]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(typed))
        };
        let found = self.options.iter().zip(1..).position(is_named);
        found.with_context(|| {
            let ids = Vec::from_iter(self.options.iter().map(|it| &*it.id)).join(", ");
            format!("{typed:?} is not an option; answer one of {ids}")
        })
    }
}

impl Answered<'_> {
    pub fn is_right(&self) -> bool {
        self.question.options[self.chosen].is_right
    }
}

impl<'a> Practice<'a> {
    /// The question that waits for an answer, or else the first on another problem.
    pub fn ask(&self, topic: Option<&str>, now: Moment) -> Result<Question<'a>> {
        self.check_topic(topic)?;
        let under_way = self.store.open_attempts()?;
        ensure!(
            !self.current(now)?.is_some_and(|open| open.state.interview),
            "a mock interview is under way; `etude interview` goes on with it"
        );
        let is_under_way = |id: &str| under_way.iter().any(|state| state.drill == id);
        let is_in_topic = |id| topic.is_none_or(|it| self.course().ids_in_topic(it).contains(id));
        if let Some(open) = self.open_question()?
            && !is_under_way(&open.drill.id)
            && is_in_topic(&*open.drill.id)
        {
            return Ok(open);
        }
        let seed = fresh_seed();
        let drill = self.with_schedule(now, |_, schedule| {
            Some(schedule.quiz_problem(topic, is_under_way, seed)?.id.clone())
        })?;
        let drill = drill.context("no problem here has a quiz; try another `--topic`")?;
        let open = OpenQuestion {
            drill: drill.clone(),
            asks: Asks::Technique,
            seed,
        };
        let question = self.question(&open);
        let question =
            question.with_context(|| format!("see `etude verify {drill}` on its quiz"))?;
        self.store.write(|| {
            self.store.set_open_question(Some(&open))?;
            self.store.add_decision(DecisionKind::Quiz { drill }, now)
        })?;
        Ok(question)
    }

    /// `shown` is the question that the learner has before them, where that may no longer be the open one.
    pub fn answer(
        &self,
        typed: &str,
        shown: Option<&Question>,
        now: Moment,
    ) -> Result<Answered<'a>> {
        let answered = self.store.write(|| {
            let is_shown =
                |it: &Question| shown.is_none_or(|s| (s.seed, s.asks) == (it.seed, it.asks));
            let question = self.open_question()?.filter(is_shown);
            let question = question.context("no question is open; `etude quiz` opens one")?;
            let (chosen, drill) = (question.find(typed)?, question.drill.id.clone());
            let (right, block) = (question.options[chosen].is_right, &question.quiz.blocks[0]);
            let next = (question.asks == Asks::Technique).then(|| OpenQuestion {
                drill: drill.clone(),
                asks: Asks::Complexity,
                seed: question.seed,
            });
            self.store.set_open_question(next.as_ref())?;
            let decision = DecisionKind::Answer {
                drill,
                question: if next.is_some() {
                    "technique"
                } else {
                    "complexity"
                }
                .to_owned(),
                right,
                block: block.clone(),
            };
            self.store.add_decision(decision, now)?;
            Ok(Answered {
                lesson: self.catalogue.get(block).filter(|_| !right),
                next: next.and_then(|open| self.question(&open)),
                question,
                chosen,
            })
        })?;
        self.sync_and_back_up(now);
        Ok(answered)
    }

    fn open_question(&self) -> Result<Option<Question<'a>>> {
        let open = self.store.open_question()?;
        Ok(open.and_then(|open| self.question(&open)))
    }

    /// `None` if the drill has gone, or its quiz has no right answer.
    fn question(&self, open: &OpenQuestion) -> Option<Question<'a>> {
        let drill = self.catalogue.get(&open.drill)?;
        let quiz = drill.teaching().quiz.as_ref();
        let quiz = quiz.filter(|it| !it.blocks.is_empty() && !it.times.is_empty())?;
        let (right, wrong) = match open.asks {
            Asks::Technique => (&quiz.blocks, &quiz.not_blocks),
            Asks::Complexity => (&quiz.times, &quiz.not_times),
        };
        let mut names = Vec::from_iter(right.iter().chain(wrong));
        names.shuffle(&mut ChaCha8Rng::seed_from_u64(open.seed));
        let choice = |(name, letter): (&String, char)| {
            let (id, title) = match open.asks {
                Asks::Technique => (name.clone(), self.catalogue.get(name)?.technique()),
                Asks::Complexity => (letter.to_string(), name.as_str()),
            };
            Some(Choice {
                id,
                title: title.to_owned(),
                is_right: right.contains(name),
            })
        };
        Some(Question {
            options: names
                .into_iter()
                .zip('a'..)
                .map(choice)
                .collect::<Option<_>>()?,
            asks: open.asks,
            seed: open.seed,
            drill,
            quiz,
        })
    }
}
