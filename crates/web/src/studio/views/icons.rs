//! The icons that only the studio has.

use crate::ui::Icon;

pub const REDO: Icon = Icon::Own(&["icon", "", "m15 4.5 5 5-5 5M20 9.5H9.5a5 5 0 0 0 0 10H13"]);
pub const LOOP: Icon = Icon::Own(&[
    "icon sun",
    "M8 15.5C1 13.5 1.5 5 11 3.7 21.5 2.5 24.5 13 15 15.7q-4 1-7-.2",
    "M8 15.5q-3-3-3.3.3.3 2 3.3-.3 2 4-2.5 5.5",
]);
const DOT: &str = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";
pub const KEEP: Icon = Icon::Own(&["icon leaf", DOT, "M12 8v8m-4-4h8"]);
pub const ERASE: Icon = Icon::Own(&["icon berry", DOT, "M8 12h8"]);
pub const CIRCLE: Icon = Icon::Own(&["icon sky", DOT, "m8.5 15.5 7-7M12 8.5h3.5V12M8.5 12v3.5H12"]);
pub const ROTATE: Icon =
    Icon::Own(&["icon sky", "M3.5 11h10v9.5h-10z", "M10 5.5h4q4.5 0 4.5 4.5v2m-3-2.5 3 3 3-3"]);
pub const AGAIN: Icon =
    Icon::Own(&["icon sky", "M8.5 8.5h12v12h-12z", "M15.5 5V3.5h-12v12H5M14.5 12v5M12 14.5h5"]);
