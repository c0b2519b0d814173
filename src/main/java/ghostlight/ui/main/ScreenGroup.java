package ghostlight.ui.main;

import ghostlight.ui.shared.Screen;
import ghostlight.ui.shared.Target;

/** The parts of the sidebar, from the top. */
enum ScreenGroup {
    REVIEW,
    EXPLORE,
    TOOLS;

    static ScreenGroup of(Screen screen) {
        return switch (screen.id()) {
            case Target.FINDINGS, Target.QUESTIONS, Target.HISTORY -> REVIEW;
            case Target.OVERVIEW, Target.SLOTS, Target.QUERIES, Target.MEMORIES -> EXPLORE;
            default -> TOOLS;
        };
    }
}
