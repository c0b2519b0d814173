package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.language.Redactions;
import ghostlight.model.Edit;
import ghostlight.ui.diff.Change;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One diff of a proposal. The same edit to many copies of a memory is one step. */
record Step(Edit edit, Change change, int copies) {
    /** The first {@code most} steps. */
    static List<Step> of(List<Edit> edits, int most, Redactions secrets) {
        record Sameness(
                Edit.Action action, String before, @Nullable String after) {}
        return edits.stream()
                .collect(Collectors.groupingBy(
                        edit -> new Sameness(edit.action(), edit.target().text(), edit.newText()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .limit(most)
                .map(same -> new Step(same.get(0), Change.of(same.get(0), secrets), same.size()))
                .toList();
    }

    String title() {
        return Messages.text(
                switch (edit.action()) {
                    case REWRITE -> "ui.proposal.rewrite";
                    case RETIRE -> "ui.proposal.retire";
                    case ADD -> "ui.proposal.add";
                    case REINSTATE -> "ui.proposal.reinstate";
                },
                copies);
    }
}
