use serde_json::json;

use super::Learner;

fn planned(learner: &Learner) -> Vec<String> {
    let today = learner.json(&["today"]);
    let drills = today["drills"].as_array().unwrap().iter();
    drills
        .map(|it| it["drill"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_day_runs_from_block_to_problem_to_done() {
    let learner = Learner::new();
    assert_eq!(learner.ok(&[]), learner.ok(&["today"]));
    assert_eq!(learner.listed("twice")["locked_behind"], json!(["double"]));
    for (id, kind) in [("double", "block"), ("twice", "problem")] {
        let next = learner.json(&["next"]);
        assert_eq!(
            [&next["drill"], &next["kind"], &next["language"]],
            [id, kind, "python"]
        );
        assert_eq!(learner.json(&["today"])["open"], id);
        learner.pass(&learner.open(&["next"]));
    }
    assert_eq!(learner.json(&["next"])["drill"], json!(null));
    assert!(planned(&learner).is_empty());
    assert_ne!(
        learner.at(24 * 60).json(&["next", "--more"])["drill"],
        json!(null)
    );
}

#[test]
fn a_drill_comes_back_at_four_on_its_due_day() {
    let learner = Learner::new();
    std::fs::remove_dir_all(learner.path("drills/twice")).unwrap();
    let file = learner.start();
    let due = learner.at(6).pass(&file)["due"].clone();
    assert_eq!(
        learner.pass(&learner.start())["due"],
        due,
        "only the day's first attempt counts"
    );
    learner.set_now(&format!("{}T03:59:00+01:00", due.as_str().unwrap()));
    assert!(planned(&learner).is_empty());
    learner.set_now(&format!("{}T04:00:00+01:00", due.as_str().unwrap()));
    assert_eq!(planned(&learner), ["double"]);
}

#[test]
fn a_skipped_drill_is_unrated_and_returns_tomorrow() {
    let learner = Learner::new();
    learner.start();
    assert_eq!(learner.at(9).json(&["skip"])["until"], "2026-03-03");
    assert!(!planned(&learner).contains(&"double".to_owned()));
    assert_eq!(learner.listed("double")["attempts"], 0);
    let file = learner.at(24 * 60).open(&["next"]);
    assert_eq!(learner.pass(&file)["drill"], "double");
    assert_eq!(learner.last_record()["seconds"], 0);
}

#[test]
fn with_a_folder_set_practice_syncs_by_itself() {
    let (laptop, desktop) = (Learner::new(), Learner::new());
    let folder = laptop.path("shared");
    for learner in [&laptop, &desktop] {
        learner.ok(&["config", "sync_folder", folder.to_str().unwrap()]);
    }
    // The setting has made it. Practice does not, since its disk may only be unmounted.
    std::fs::remove_dir(&folder).unwrap();
    let run = laptop.run(&["today"]);
    assert!(
        run.code == 0 && run.stderr.contains("not synced") && run.stderr.contains("there is no"),
        "{run:?}"
    );
    std::fs::create_dir(&folder).unwrap();

    laptop.pass(&laptop.start());
    assert_eq!(planned(&desktop), ["twice"]);
    desktop.ok(&["rate", "hard"]);
    assert_eq!(laptop.json(&["list"]), desktop.json(&["list"]));
    laptop.ok(&["undo"]);
    assert_eq!(planned(&desktop)[0], "double");
}

#[test]
fn work_set_aside_is_listed_and_says_how_old_it_is() {
    let learner = Learner::new();
    learner.start();
    learner.ok(&["start", "twice"]);
    assert_eq!(
        learner.json(&["today"])["set_aside"],
        serde_json::json!(["double"])
    );
    let resumed = learner.at(3 * 24 * 60).json(&["start", "double"]);
    assert_eq!(resumed["reason"], "Unfinished since 2 Mar.");
}

#[test]
fn after_a_break_today_counts_the_reviews_that_have_to_wait() {
    let learner = Learner::new();
    learner.pass(&learner.start());
    learner.pass(&learner.open(&["start", "twice"]));
    learner.ok(&["config", "minutes", "1"]);
    let today = learner.at(400 * 24 * 60).json(&["today"]);
    assert_eq!((planned(&learner).len(), &today["backlog"]), (1, &1.into()));
    assert!(learner.ok(&["today"]).contains("1 more review is due"));
}
