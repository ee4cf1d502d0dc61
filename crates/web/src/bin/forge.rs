//! The forge.

fn main() {
    melonforge_web::run_forge();
}
