package ghostlight.ui.shared;

import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Query;

/** Something that a screen can reveal. */
public sealed interface Target {
    String OVERVIEW = "overview";
    String FINDINGS = "findings";
    String QUESTIONS = "questions";
    String SLOTS = "slots";
    String QUERIES = "queries";
    String MEMORIES = "memories";
    String HISTORY = "history";
    String SPOT_CHECK = "spot-check";
    String LAB = "lab";

    /** The id of the screen that shows it. */
    String screen();

    /** A screen as it stands. */
    record Whole(String screen) implements Target {}

    /** A screen's list, narrowed by one of that screen's own filters. */
    record Filtered(String screen, Enum<?> filter) implements Target {}

    record OneFinding(Finding finding) implements Target {
        @Override
        public String screen() {
            return finding.isQuestion() ? QUESTIONS : FINDINGS;
        }
    }

    record SomeFindings(FindingFilter filter) implements Target {
        @Override
        public String screen() {
            return FINDINGS;
        }
    }

    record OneSlot(String slotId) implements Target {
        @Override
        public String screen() {
            return SLOTS;
        }
    }

    record OneMemory(String memoryId) implements Target {
        @Override
        public String screen() {
            return MEMORIES;
        }
    }

    /** The memories of one file. */
    record OneFile(String file) implements Target {
        @Override
        public String screen() {
            return MEMORIES;
        }
    }

    /** The edit that retired or rewrote a memory. */
    record EditOf(Memory memory) implements Target {
        @Override
        public String screen() {
            return HISTORY;
        }
    }

    /** The form that replays a flagged query. */
    record ReplayOf(Query query) implements Target {
        @Override
        public String screen() {
            return LAB;
        }
    }

    /** A turn of a conversation: a query's, or a mention's near one. */
    record OneQuery(String conversation, int turn) implements Target {
        @Override
        public String screen() {
            return QUERIES;
        }
    }
}
