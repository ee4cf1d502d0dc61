//! What the measurements share.

/// This thread's own time, which a busy machine does not stretch. Only Linux tells it this way.
pub fn cpu_ms() -> f64 {
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    figures.split(' ').next().and_then(|ns| ns.parse().ok()).unwrap_or(f64::NAN) / 1e6
}
