//! Where etude keeps its files.

use std::path::{PathBuf, absolute};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

/// Absolute paths, none of which need exist yet.
#[derive(Debug, Clone)]
pub struct Folders {
    pub config_file: PathBuf,
    /// Holds the database and its backups.
    pub data: PathBuf,
    pub db: PathBuf,
    pub scratch: PathBuf,
    /// The learner's own drills.
    pub drills: PathBuf,
    /// Safe to delete at any time.
    pub cache: PathBuf,
}

impl Folders {
    /// A folder that is not given is the platform's usual one.
    pub fn new(home: Option<PathBuf>, cache: Option<PathBuf>) -> Result<Self> {
        let platform = || {
            etcetera::choose_base_strategy()
                .context("cannot find your home folder; set HOME, or ETUDE_HOME and ETUDE_CACHE")
        };
        let (config, data) = match home {
            Some(home) => (home.clone(), home),
            None => {
                let platform = platform()?;
                let (config, data) = (platform.config_dir(), platform.data_dir());
                (config.join("etude"), data.join("etude"))
            }
        };
        let cache = match cache {
            Some(cache) => cache,
            None => platform()?.cache_dir().join("etude"),
        };
        let make_absolute = |path: PathBuf| {
            absolute(path).context("the current folder is gone; change to one that exists")
        };
        let data = make_absolute(data)?;
        Ok(Self {
            config_file: make_absolute(config)?.join("config.toml"),
            db: data.join("etude.db"),
            scratch: data.join("scratch"),
            drills: data.join("drills"),
            cache: make_absolute(cache)?,
            data,
        })
    }
}
