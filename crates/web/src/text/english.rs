use melonforge_game::Mode;

use super::{Catalogue, ModeText};

pub static CATALOGUE: Catalogue = Catalogue {
    tag: "en",
    short_name: "EN",
    switch_here: "Switch to English",

    tagline: "Two alike make a bigger one. Stay under the line!",
    mode: "Mode",
    classic: ModeText {
        name: "Classic",
        pitch: "Soft fruit, one life",
        largest_pair: "Double watermelon!",
        fruit: Mode::Classic.rules().fruit_names,
    },
    tumble: ModeText {
        name: "Tumble",
        pitch: "Bouncy, with revives",
        largest_pair: "Double frog god!",
        fruit: Mode::Tumble.rules().fruit_names,
    },
    start: "GAME START",
    touch_help: "Drag to aim, lift to drop.",
    mouse_help: "Move to aim, click to drop.",
    key_help: "← → aim · Space drops · P pauses · R restarts",

    board: "Game board. The left and right arrows aim, and Space drops.",
    score: "Score",
    best: "Best",
    next: "Next",
    coins: "Revive coins",
    pause: "Pause",
    home: "Home",
    mute: "Mute",
    evolution: "Fruit, from smallest to largest",
    not_found: "Not made yet",
    coin_earned: "+1 revive coin!",

    paused: "Paused",
    resume: "Resume",
    restart: "Restart",
    leave_question: "Leave this game?",
    leave_warning: "The board will be cleared. Your best score is kept.",
    leave: "Leave",
    stay: "Keep playing",
    revive_question: "One more chance?",
    revive_offer: "Spend a coin to clear the fruit above the line.",
    revive: "Revive",
    give_up: "End game",
    game_over: "Game over",
    limit_reached: "You outlasted the game!",
    new_best: "New best!",
    play_again: "Play again",

    cannot_save: "Browser storage is blocked or full. You can play, but progress will not be kept.",
    save_set_aside: "Some saved data could not be read. It has been set aside, not erased.",
    save_is_newer: "Some saved data is from a newer Melonforge. It is left as it is and not updated here.",
    dismiss: "Dismiss",
};
