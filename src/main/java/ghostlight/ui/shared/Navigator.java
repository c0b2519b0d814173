package ghostlight.ui.shared;

import ghostlight.model.Finding;

/** Takes the person to something on another screen. */
@FunctionalInterface
public interface Navigator {
    void show(Target target);

    default void showScreen(String id) {
        show(new Target.Whole(id));
    }

    default void showFinding(Finding finding) {
        show(new Target.OneFinding(finding));
    }

    default void showFindings(FindingFilter filter) {
        show(new Target.SomeFindings(filter));
    }

    default void showSlot(String slotId) {
        show(new Target.OneSlot(slotId));
    }

    default void showMemory(String memoryId) {
        show(new Target.OneMemory(memoryId));
    }

    default void showQuery(String conversation, int turn) {
        show(new Target.OneQuery(conversation, turn));
    }
}
