//! Tries the settings in pairs: a few hundred profiles, in which each value meets each other value.

use super::examiner::Examiner;
use crate::Game;
use crate::profile::Profile;
use crate::profile::mechanics::Form;
use crate::profile::settings::{self, SCHEME, Setting};
use crate::screen::Kind;
use crate::testing::Sim;

/// Builds each profile round a pair that is still apart, and gives every other setting the value
/// that brings the most further pairs together.
fn profiles() -> Vec<Profile> {
    // A carer's lock is meant to keep the player out of Settings.
    let all = settings::all().filter(|setting| setting.key != "settings-locked");
    let all: Vec<&Setting> = all.collect();
    let of_each = all.iter().enumerate();
    let values: Vec<(usize, u32)> = of_each
        .flat_map(|(at, it)| it.offered().into_iter().map(move |value| (at, value)))
        .collect();
    let count = values.len();
    let pair = |index: usize| (index / count, index % count);
    let is_apart = |(one, other): (usize, usize)| values[one].0 != values[other].0;
    let mut apart: Vec<bool> = (0..count * count).map(pair).map(is_apart).collect();

    let mut profiles = Vec::new();
    while let Some((one, other)) = apart.iter().position(|&apart| apart).map(pair) {
        let mut chosen = vec![one, other];
        for setting in (0..all.len()).filter(|&it| it != values[one].0 && it != values[other].0) {
            let gain =
                |&value: &usize| chosen.iter().filter(|&&it| apart[it * count + value]).count();
            let best = (0..count).filter(|&value| values[value].0 == setting).max_by_key(gain);
            chosen.extend(best);
        }
        let mut profile = Profile::default();
        for &one in &chosen {
            all[values[one].0].set(&mut profile, values[one].1);
            chosen.iter().for_each(|&other| apart[one * count + other] = false);
        }
        profiles.push(profile);
    }
    profiles
}

/// Every scheme, with every mechanic in motion.
fn moving_forms() -> impl Iterator<Item = Profile> {
    SCHEME.offered().into_iter().map(|scheme| {
        let mut profile = Profile::default();
        SCHEME.set(&mut profile, scheme);
        let forms = &mut profile.mechanics;
        (forms.aiming, forms.charging, forms.steering) = (Form::Moving, Form::Moving, Form::Moving);
        profile
    })
}

impl<G: Game + Clone> Examiner<'_, G> {
    /// Looks for the way out under every profile from the first screen of play, and under a share of
    /// them from each other screen. Returns how many profiles there are.
    pub fn try_settings(&mut self, samples: &[Sim<G>]) -> usize {
        let is_play = |sim: &&Sim<G>| sim.engine().top_screen().kind == Kind::Play;
        let Some(first) = samples.iter().find(is_play).or(samples.first()) else { return 0 };
        let profiles = profiles();
        let in_turn = samples.iter().cycle().zip(profiles.iter().cloned());
        let on_first = profiles.iter().map(|profile| (first, profile.clone()));
        let in_motion = samples.iter().flat_map(|sim| moving_forms().map(move |it| (sim, it)));
        for (sample, profile) in in_motion.chain(on_first).chain(in_turn) {
            let known = self.found.len();
            self.try_profile(sample, &profile);
            if self.found.len() > known {
                self.simplify(sample, profile);
            }
        }
        profiles.len()
    }

    fn try_profile(&mut self, sample: &Sim<G>, profile: &Profile) {
        self.guarded(|this| {
            let mut sim = sample.clone();
            let language = sim.profile().language.clone();
            sim.store_profile(&changes_in(&Profile { language, ..profile.clone() }));
            this.check_way_out(&sim);
        });
    }

    /// Takes out of the last finding's script every setting that it does not need.
    fn simplify(&mut self, sample: &Sim<G>, mut profile: Profile) {
        let Some(last) = self.found.last_mut() else { return };
        for setting in settings::all() {
            let mut simpler = profile.clone();
            setting.set(&mut simpler, setting.get(&Profile::default()));
            let mut examiner = Examiner::new(self.plan, self.witness);
            if simpler != profile {
                examiner.try_profile(sample, &simpler);
            }
            if let Some(found) = examiner.found.into_iter().find(|found| found.key == last.key) {
                (profile, *last) = (simpler, found);
            }
        }
    }
}

/// As it is stored, without what is as it is by default.
pub(super) fn changes_in(profile: &Profile) -> String {
    let (mut record, default) = (profile.to_record(), Profile::default().to_record());
    for (name, value) in default.fields().iter().filter(|(name, _)| name != "version") {
        if record.get(&[name]) == Some(value) {
            record.remove(&[name]);
        }
    }
    record.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_value_of_each_setting_meets_each_value_of_each_other() {
        let profiles = profiles();
        let all: Vec<_> = settings::all().filter(|it| it.key != "settings-locked").collect();
        for (index, one) in all.iter().enumerate() {
            for other in &all[..index] {
                let met: std::collections::BTreeSet<_> =
                    profiles.iter().map(|it| (one.get(it), other.get(it))).collect();
                assert_eq!(met.len(), one.offered().len() * other.offered().len());
            }
        }
        assert!(profiles.len() < 300);
    }
}
