//! The skin studio and its workers.

fn main() {
    melonforge_web::run_studio();
}
