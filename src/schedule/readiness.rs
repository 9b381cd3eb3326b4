//! The chance of solving an interview question that the learner has never seen.
//! `docs/progress.md` gives the method.

use serde::Serialize;

use super::Schedule;
use super::progress::FirstSight;
use super::scope::PlanScope;
use crate::drill::Difficulty;

/// With fewer attempts at unseen problems than this, the range would span most of the scale.
pub const ENOUGH_FIRST_SIGHTS: usize = 8;
pub(super) const TIERS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
/// The shares of interview questions that are taken to be easy, medium and hard.
pub(super) const INTERVIEW_MIX: [f32; 3] = [0.15, 0.6, 0.25];
/// Older attempts than this many say little of what the learner can do now.
const RECENT_FIRST_SIGHTS: usize = 80;
/// A tier's rate starts from the one that the learner's skill predicts, which weighs as much as this
/// many attempts.
const PRIOR_ATTEMPTS: f32 = 3.0;
/// The range spans this many standard deviations each way, which would hold 90% of a normal
/// distribution.
const RANGE_DEVIATIONS: f32 = 1.645;
const MAX_TOPICS: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Readiness<'a> {
    pub chance: f32,
    pub low: f32,
    pub high: f32,
    /// How many attempts at unseen problems it rests on.
    pub attempts: usize,
    /// The topics that would raise it most, best first.
    pub topics: Vec<&'a str>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct TierStats {
    pub tier: Difficulty,
    /// The problems of the learner's list, and how many of them were attempted or claimed.
    pub problems: usize,
    pub met: usize,
    /// These count problems from outside the list too.
    pub first_sight_attempts: usize,
    pub first_sight_passed: usize,
}

impl<'a> Schedule<'a> {
    pub fn tiers(&self) -> Vec<TierStats> {
        let (course, scope) = (self.history.course, self.whole_list());
        let of_tier = |tier| {
            let states = course
                .drills()
                .filter(move |&drill| course.is_problem_of(drill, tier));
            let states =
                states.map(|drill| (scope.drills[drill].is_wanted, &self.current.states[drill]));
            let listed = states.clone().filter(|&(is_wanted, _)| is_wanted);
            let first_sights = states.filter_map(|(_, state)| state.first_sight.as_ref());
            TierStats {
                tier,
                problems: listed.clone().count(),
                met: listed.filter(|(_, state)| !state.is_new()).count(),
                first_sight_attempts: first_sights.clone().count(),
                first_sight_passed: first_sights.filter(|it| it.score > 0.0).count(),
            }
        };
        TIERS.map(of_tier).into()
    }

    /// `None` where there is too little evidence.
    pub fn readiness(&self) -> Option<Readiness<'a>> {
        let (course, scope) = (self.history.course, self.whole_list());
        let mut evidence = self.first_sights(false);
        evidence.sort_by_key(|(_, attempt)| std::cmp::Reverse(attempt.day));
        evidence.truncate(RECENT_FIRST_SIGHTS);
        if evidence.len() < ENOUGH_FIRST_SIGHTS {
            return None;
        }
        let unpractised = self.chance_at_unpractised_block();
        let all_blocks = |recalls: &[f32]| -> f32 {
            (recalls.iter())
                .map(|recall| unpractised + (1.0 - unpractised) * recall)
                .product()
        };
        let (mut chance, mut variance) = (0.0, 0.0);
        let mut gaps = vec![0.0; course.topics.len()];
        for (tier, share) in TIERS.into_iter().zip(INTERVIEW_MIX) {
            let attempts = evidence
                .iter()
                .filter(|&&(drill, _)| course.tier(drill) == tier);
            let count = attempts.clone().count() as f32 + PRIOR_ATTEMPTS;
            let prior = self.current.skill.overall_chance(Some(tier));
            let passed = attempts.clone().map(|(_, it)| it.score).sum::<f32>();
            let rate = (passed + PRIOR_ATTEMPTS * prior) / count;

            // etude offers a problem once its blocks are fresh, and an interviewer does not. So the
            // rate is scaled by how the blocks of the whole list stand against those of the attempts.
            let then = attempts
                .map(|(_, it)| all_blocks(&it.block_recalls))
                .sum::<f32>();
            let then = (then + PRIOR_ATTEMPTS * unpractised.sqrt().sqrt()) / count;
            let listed = course.drills().filter(|&drill| {
                course.is_problem_of(drill, tier) && scope.drills[drill].is_wanted
            });
            let total: f32 = listed
                .clone()
                .map(|drill| scope.drills[drill].frequency)
                .sum();
            let mut now = if total == 0.0 { then } else { 0.0 };
            for problem in listed {
                let asked = scope.drills[problem].frequency / total;
                let blocks = all_blocks(&self.current.block_recalls(problem, self.today));
                now += asked * blocks;
                let solved = self.current.skill.chance(course, problem) * blocks;
                gaps[course.topic_of(problem)] += share * asked * (1.0 - solved);
            }
            let scale = (now / then).min(1.0 / rate);
            chance += share * scale * rate;
            // One more pass and one more failure keep a run of equal results from seeming certain.
            let cautious = (rate * count + 1.0) / (count + 2.0);
            variance += (share * scale).powi(2) * cautious * (1.0 - cautious) / count;
        }
        let margin = RANGE_DEVIATIONS * variance.sqrt();
        let mut topics =
            Vec::from_iter(course.topics.iter().zip(gaps).filter(|&(_, gap)| gap > 0.0));
        topics.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some(Readiness {
            chance: chance.min(1.0),
            low: (chance - margin).max(0.0),
            high: (chance + margin).min(1.0),
            attempts: evidence.len(),
            topics: topics
                .iter()
                .take(MAX_TOPICS)
                .map(|(name, _)| name.as_str())
                .collect(),
        })
    }

    /// The list without the focus, which an interviewer does not keep to.
    fn whole_list(&self) -> PlanScope {
        let mut settings = self.settings.clone();
        (settings.focus, settings.goals) = (Vec::new(), Vec::new());
        PlanScope::new(self.history.course, &settings, None, self.today)
    }

    fn first_sights(&self, blocks: bool) -> Vec<(usize, &FirstSight)> {
        let course = self.history.course;
        let drills = course
            .drills()
            .filter(|&drill| course.is_block(drill) == blocks);
        let first_sight =
            |drill: usize| Some((drill, self.current.states[drill].first_sight.as_ref()?));
        drills.filter_map(first_sight).collect()
    }

    fn chance_at_unpractised_block(&self) -> f32 {
        let attempts = self.first_sights(true);
        let passed: f32 = attempts.iter().map(|(_, it)| it.score).sum();
        let prior = self.current.skill.overall_chance(None);
        (passed + PRIOR_ATTEMPTS * prior) / (attempts.len() as f32 + PRIOR_ATTEMPTS)
    }
}
