package ghostlight.model;

import java.util.List;
import java.util.Objects;

/** The edits that would mend a finding. It is data, and does nothing by itself. */
public record Suggestion(Verdict verdict, List<Edit> edits) {
    public enum Verdict {
        STILL_VALID,
        NEEDS_UPDATE,
        OUTDATED,
        GENERALIZED
    }

    public Suggestion {
        edits = List.copyOf(edits);
    }

    public static Suggestion of(List<Edit> edits) {
        return new Suggestion(edits.stream().allMatch(Edit::retires) ? Verdict.OUTDATED : Verdict.NEEDS_UPDATE, edits);
    }

    /** Depends only on what would change. */
    public String id() {
        return Keys.of(
                "s",
                edits.stream()
                        .map(edit -> Keys.of(
                                "", edit.target().id(), edit.target().text(), Objects.toString(edit.newText(), "")))
                        .sorted()
                        .toList());
    }
}
