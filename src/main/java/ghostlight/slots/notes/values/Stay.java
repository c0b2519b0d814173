package ghostlight.slots.notes.values;

import java.util.ArrayList;
import java.util.List;

/** The statements of one value, from when it was set until another took its place. */
final class Stay {
    private final List<Stated> members = new ArrayList<>();
    private Stated head;

    Stay(Stated first) {
        head = first;
        members.add(first);
    }

    void add(Stated member) {
        members.add(member);
        if (head.entry().isRetired() && !member.entry().isRetired()) {
            head = member;
        }
    }

    /** The statement that set the value. */
    Stated head() {
        return head;
    }

    List<Stated> members() {
        return members;
    }

    boolean wasSetByChange() {
        return head.tellsOfChange();
    }
}
