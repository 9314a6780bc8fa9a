//! Playing: how many steps are due, and when.

use std::time::Duration;

use crate::engine::count::Direction;

/// Nothing is drawn more often than this while playing.
pub const FRAME: Duration = Duration::from_millis(16);

const LADDER: [u64; 14] = [1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1_000, 10_000, 100_000, 1_000_000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Speed {
    PerSecond(u64),
    FlatOut,
}

/// A play button with a speed and a direction. Times are counted from the program's start.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub speed: Speed,
    pub direction: Direction,
    /// The number of the place at which this stretch of playing ends.
    pub until: Option<u64>,
    /// While playing, the time up to which steps have been handed out.
    paid_until: Option<Duration>,
    /// Steps in one go when flat out.
    stride: u64,
}

impl Pace {
    pub const fn new(speed: Speed) -> Self {
        Self { speed, direction: Direction::Forward, until: None, paid_until: None, stride: 1 }
    }

    pub const fn is_playing(&self) -> bool {
        self.paid_until.is_some()
    }

    pub const fn pause(&mut self) {
        self.paid_until = None;
    }

    pub const fn play(&mut self, direction: Direction, now: Duration) {
        *self = Self { direction, until: None, paid_until: Some(now), stride: 64, speed: self.speed };
    }

    pub fn faster(&mut self) {
        if let Speed::PerSecond(rate) = self.speed {
            self.speed = LADDER.into_iter().find(|&rung| rung > rate).map_or(Speed::FlatOut, Speed::PerSecond);
        }
    }

    pub fn slower(&mut self) {
        let below = |rung: &u64| !matches!(self.speed, Speed::PerSecond(rate) if *rung >= rate);
        self.speed = Speed::PerSecond(LADDER.into_iter().rfind(below).unwrap_or(1));
    }

    /// When the next steps are due; `None` while paused.
    pub fn next_due(&self) -> Option<Duration> {
        let interval = match self.speed {
            Speed::PerSecond(rate) => Duration::from_nanos(1_000_000_000u64.div_ceil(rate)),
            Speed::FlatOut => FRAME,
        };
        Some(self.paid_until? + interval.max(FRAME))
    }

    /// Hands out the steps that are due by `now`.
    pub fn take_due(&mut self, now: Duration) -> u64 {
        let (Some(since), Some(due)) = (self.paid_until, self.next_due()) else { return 0 };
        if now < due {
            return 0;
        }
        let Speed::PerSecond(rate) = self.speed else {
            // The caller asks again only once the last stride is done, so the wait says how long that took.
            self.stride = if now - since < 3 * FRAME { self.stride.saturating_mul(2) } else { self.stride.div_ceil(2) };
            self.paid_until = Some(now);
            return self.stride;
        };
        // Time lost to a suspended or overloaded machine is not made up for in one leap.
        let since = if now - due > 10 * FRAME { now - (due - since) } else { since };
        let steps = ((now - since).as_nanos() * u128::from(rate) / 1_000_000_000).max(1);
        self.paid_until = Some(since + Duration::from_nanos((steps * 1_000_000_000 / u128::from(rate)) as u64));
        steps as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_of_play_hand_out_ten_times_the_speed() {
        for rate in [1, 3, 60, 250, 1_000_000] {
            let mut pace = Pace::new(Speed::PerSecond(rate));
            pace.play(Direction::Forward, Duration::ZERO);
            let steps: u64 = (1..=500).map(|frame| pace.take_due(Duration::from_millis(frame * 20))).sum();
            assert!(steps.abs_diff(10 * rate) <= 1, "{steps} steps at {rate} a second");
        }
    }

    #[test]
    fn a_suspended_minute_is_not_made_up_for() {
        let mut pace = Pace::new(Speed::PerSecond(4));
        pace.play(Direction::Forward, Duration::ZERO);
        assert_eq!(pace.take_due(Duration::from_secs(60)), 1);
    }

    #[test]
    fn the_ladder_ends_at_one_a_second_and_flat_out() {
        let mut pace = Pace::new(Speed::PerSecond(7));
        for _ in 0..20 {
            pace.faster();
        }
        assert_eq!(pace.speed, Speed::FlatOut);
        for _ in 0..20 {
            pace.slower();
        }
        assert_eq!(pace.speed, Speed::PerSecond(1));
    }
}
