//! The game.

fn main() {
    melonforge_web::run_page();
}
