//! The variants that a diagnosis tries, kept from one diagnosis to the next.
//!
//! Each variant is compared with every other, and starting them all anew each time is slow.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use crate::catalogue::Drill;
use crate::drill::{Json, Mistake};
use crate::lang::Toolchains;
use crate::process::{Answerer, Explained, Question, Reply, Runner};

/// By mistake and variant.
#[derive(Default)]
pub struct Suspects(RefCell<HashMap<(String, usize), Suspect>>);

#[derive(Clone)]
struct Suspect {
    runner: Rc<RefCell<Runner>>,
    replies: Rc<RefCell<HashMap<(Json, Duration), Reply>>>,
}

impl Suspects {
    pub fn get(
        &self,
        drill: &Drill,
        mistake: &Mistake,
        variant: usize,
        tools: &Toolchains,
    ) -> Result<Box<dyn Answerer>> {
        let (key, mut known) = ((mistake.id.clone(), variant), self.0.borrow_mut());
        if !known.contains_key(&key) {
            let runner = Rc::new(RefCell::new(drill.mistaken(mistake, variant, tools)?));
            let replies = Rc::default();
            known.insert(key.clone(), Suspect { runner, replies });
        }
        Ok(Box::new(known[&key].clone()))
    }
}

impl Suspect {
    /// Cases go one at a time, since breaking off a batch ends the process.
    fn reply(&self, question: &Question) -> Result<Reply> {
        let key = (question.args.clone(), question.limit);
        let mut replies = self.replies.borrow_mut();
        if !replies.contains_key(&key) {
            replies.insert(key.clone(), self.runner.borrow_mut().ask_one(question)?);
        }
        Ok(replies[&key].clone())
    }
}

impl Answerer for Suspect {
    fn ask(
        &mut self,
        questions: &[Question],
        receive: &mut dyn FnMut(Reply) -> ControlFlow<()>,
    ) -> Result<()> {
        for question in questions {
            let reply = self.reply(question)?;
            let faulted = reply.is_err();
            if receive(reply).is_break() || faulted {
                break;
            }
        }
        Ok(())
    }

    fn time_repeated(&mut self, question: &Question, times: usize) -> Result<(Reply, Duration)> {
        self.runner.borrow_mut().time_repeated(question, times)
    }

    fn explain(&mut self, question: &Question) -> Result<Explained> {
        self.runner.borrow_mut().explain(question)
    }

    fn spent(&self) -> Duration {
        self.runner.borrow().spent()
    }
}
